import { Button } from '@mantine/core';
import { msg } from '@pallu/messages';
import { checkFilled, counted } from '@pallu/rules';
import type { EarningsSelection } from '@pallu/sdk/admin';
import { FormError } from '@pallu/ui';
import type { ReactElement } from 'react';
import { MoneyInput } from '../../../components/MoneyInput';
import { useDraft } from '../../../components/use-draft';
import { chargeParcels } from '../../../data/earnings';
import { checkOptionalNumber, parseNumber } from '../../../data/typed-values';

interface UsualChargeProps {
  selection: Omit<EarningsSelection, 'figure'>;
  parcels: number;
  onSaved: () => void;
}

/** One charge for all of the parcels that have none. */
export function UsualCharge({ selection, parcels, onSaved }: UsualChargeProps): ReactElement {
  const draft = useDraft({ charge: '' });
  return (
    <form
      className="stack"
      {...draft.props({
        check: ({ charge }) => ({
          charge: checkFilled(charge, msg('charge')) ?? checkOptionalNumber(charge),
        }),
        save: ({ charge }) => chargeParcels(selection, parseNumber(charge)),
        onSaved,
      })}
    >
      <MoneyInput
        label="Usual charge for a parcel"
        description="Each parcel’s own charge can be typed or changed on its order."
        {...draft.field('charge')}
      />
      <FormError message={draft.failure} />
      <Button type="submit" loading={draft.saving}>
        Use it for {counted(parcels, 'parcel')}
      </Button>
    </form>
  );
}
