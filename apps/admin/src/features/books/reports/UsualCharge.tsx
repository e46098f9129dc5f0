import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import type { EarningsSelection } from '@pallu/sdk/admin';
import { FormError } from '@pallu/ui';
import { MoneyInput } from '@pallu/ui/office';
import type { ReactElement } from 'react';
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
        label={t('Usual charge for a parcel')}
        description={t('Each parcel’s own charge can be typed or changed on its order.')}
        {...draft.field('charge')}
      />
      <FormError message={draft.failure} />
      <Button type="submit" loading={draft.saving}>
        {t('{count, plural, one {Use it for # parcel} other {Use it for # parcels}}', {
          count: parcels,
        })}
      </Button>
    </form>
  );
}
