import { isMeasurement } from '@pallu/rules';
import type { AddOn } from '@pallu/sdk';
import { useState } from 'react';
import type { ChosenAddOn } from '../../data/cart-items';
import { useAddOns } from '../../data/catalogue';
import { useKnownMeasurements } from '../../data/measurements';
import { storedMeasurements } from '../../data/personal';

export interface AddOnChoicesState {
  offered: AddOn[];
  chosenIds: string[];
  toggle: (id: string) => void;
  /** By label, so that two add-ons which both ask for "Bust" share it. */
  measurements: Record<string, string | undefined>;
  measure: (label: string, value: string) => void;
  /** The labels that have no sound measurement. */
  missing: string[];
  chosen: ChosenAddOn[];
  /** Remembers the measurements for next time; or is false, with the focus on one that is missing. */
  confirm: () => boolean;
}

/** Until she changes them, they are those of the line that is `inCart`. */
export function useAddOnChoices(productId: string, inCart: ChosenAddOn[] = []): AddOnChoicesState {
  const { data: offered = [] } = useAddOns(productId);
  const [ticked, setChosenIds] = useState<string[]>();
  const chosenIds = ticked ?? inCart.map(({ id }) => id);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [missing, setMissing] = useState<string[]>([]);

  const chosen = offered.filter(({ _id }) => chosenIds.includes(_id));
  const measurements = {
    ...useKnownMeasurements(chosen.some((addOn) => addOn.measurements.length > 0)),
    ...Object.fromEntries(inCart.flatMap((addOn) => Object.entries(addOn.measurements))),
    ...typed,
  };

  const given = (label: string): string => measurements[label]?.trim() ?? '';
  const choices = chosen.map(({ _id, name, price, measurements: labels }) => ({
    id: _id,
    name,
    price,
    measurements: Object.fromEntries(labels.map((label) => [label, given(label)])),
  }));

  function confirm(): boolean {
    const blank = chosen
      .flatMap((addOn) => addOn.measurements)
      .filter((label) => !isMeasurement(label, given(label)));
    setMissing(blank);
    if (blank[0]) {
      document.getElementsByName(blank[0])[0]?.focus();
      return false;
    }
    if (chosen.length > 0) storedMeasurements.set(measurements);
    return true;
  }

  return {
    offered,
    chosenIds,
    toggle: (id) =>
      setChosenIds(
        chosenIds.includes(id) ? chosenIds.filter((each) => each !== id) : [...chosenIds, id],
      ),
    measurements,
    measure: (label, value) => {
      setTyped({ ...typed, [label]: value });
      setMissing(missing.filter((each) => each !== label));
    },
    missing,
    chosen: choices,
    confirm,
  };
}
