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
  missing: string[];
  /** The choices, remembered for next time; or nothing, with the focus on what is missing. */
  confirm: () => ChosenAddOn[] | undefined;
}

export function useAddOnChoices(productId: string): AddOnChoicesState {
  const { data: offered = [] } = useAddOns(productId);
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [missing, setMissing] = useState<string[]>([]);

  const chosen = offered.filter(({ _id }) => chosenIds.includes(_id));
  const measurements = {
    ...useKnownMeasurements(chosen.some((addOn) => addOn.measurements.length > 0)),
    ...typed,
  };

  function confirm(): ChosenAddOn[] | undefined {
    const given = (label: string): string => measurements[label]?.trim() ?? '';
    const blank = chosen.flatMap((addOn) => addOn.measurements).filter((label) => !given(label));
    setMissing(blank);
    if (blank[0]) {
      document.getElementsByName(blank[0])[0]?.focus();
      return undefined;
    }
    if (chosen.length > 0) storedMeasurements.set(measurements);
    return chosen.map(({ _id, name, price, measurements: labels }) => ({
      id: _id,
      name,
      price,
      measurements: Object.fromEntries(labels.map((label) => [label, given(label)])),
    }));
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
    confirm,
  };
}
