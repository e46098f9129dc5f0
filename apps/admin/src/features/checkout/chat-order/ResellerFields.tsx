import { t } from '@pallu/messages';
import { formatRupees, toPaise, toRupees } from '@pallu/rules';
import { BLANK_ADDRESS, type Form } from '@pallu/ui';
import { Card, Chips, MoneyInput } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { customersQuery } from '../../../data/customers';
import { parseNumber } from '../../../data/typed-values';
import { type ChatOrderValues, collectsForReseller, withoutKnown } from './values';

function choose(values: ChatOrderValues, resellerId: string): Partial<ChatOrderValues> {
  if (!resellerId || values.resellerId) return { resellerId };
  // The reseller herself may have been filled in, where her buyer now belongs.
  const blank = values.known && { userName: '', userPhone: '', ...BLANK_ADDRESS };
  return { ...withoutKnown(values), ...blank, resellerId, terms: 'cod', collect: false };
}

/** Nothing, in a shop that has no resellers. `total` is the reseller's price. */
export function ResellerFields({
  draft,
  total,
}: {
  draft: Form<ChatOrderValues>;
  total: number | undefined;
}): ReactElement | null {
  const { values } = draft;
  const resellers = useQuery(customersQuery({ resellers: true, limit: 100 })).data?.items ?? [];
  if (resellers.length === 0 && !values.resellerId) return null;
  const margin = toRupees(toPaise(parseNumber(values.collectAmount)) - toPaise(total ?? NaN));
  return (
    <Card>
      <Chips<string>
        label={t('Reseller')}
        options={{
          '': t('No reseller'),
          ...Object.fromEntries(resellers.map(({ _id, reseller }) => [_id, reseller?.name ?? ''])),
        }}
        value={values.resellerId}
        onChange={(id) => draft.set((now) => choose(now, id))}
      />
      {collectsForReseller(values) && (
        <MoneyInput
          label={t('Amount to collect')}
          description={
            margin >= 0
              ? t('Her margin is {amount}.', { amount: formatRupees(margin) })
              : t('What her buyer pays at the door.')
          }
          aria-required
          {...draft.field('collectAmount')}
        />
      )}
      {values.resellerId && (
        <p className="muted small">{t('Give her buyer’s name, phone and address below.')}</p>
      )}
    </Card>
  );
}
