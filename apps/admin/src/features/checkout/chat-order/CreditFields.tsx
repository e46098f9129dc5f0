import { Checkbox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { cleanPhone, formatRupees, toPaise, toRupees } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { Card } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { PRICING_DELAY } from '../../../components/lines/line';
import { chatQuoteQuery } from '../../../data/chat-orders';
import { buyerOf, type ChatOrderValues, checkGoods, creditTicked, toGoods } from './values';

const SHORTEST_PHONE = 8;

/** Shows only for a buyer who has store credit. */
export function CreditFields({ draft }: { draft: Form<ChatOrderValues> }): ReactElement | null {
  const [settled] = useDebouncedValue(draft.values, PRICING_DELAY);
  const { resellerId, userPhone, userEmail } = settled;
  const isKnown =
    cleanPhone(userPhone).length >= SHORTEST_PHONE || Boolean(userEmail || resellerId);
  // Once she has tapped Book, the piece may be gone by the time that it is asked about.
  const isOpen = draft.dirty && !draft.saving;
  const { data, isPlaceholderData } = useQuery({
    ...chatQuoteQuery({ ...toGoods(settled), userPhone, userEmail }),
    enabled: isOpen && isKnown && !Object.values(checkGoods(settled)).some(Boolean),
  });
  const buyer = buyerOf(draft.values);
  const ticked = creditTicked(draft.values);
  const credit = ticked ?? (isKnown && buyer === buyerOf(settled) ? data?.credit : 0);
  if (!credit) return null;
  const rest = toRupees(toPaise(data?.total ?? 0) - toPaise(credit));
  const outcome =
    rest > 0
      ? t('That leaves {amount} to pay.', { amount: formatRupees(rest) })
      : t('It pays for the whole order.');
  return (
    <Card>
      <Checkbox
        label={t('Use her store credit of {amount}', { amount: formatRupees(credit) })}
        description={ticked && data && outcome}
        checked={ticked !== undefined}
        disabled={!ticked && isPlaceholderData}
        onChange={() => draft.set({ credit: ticked ? null : { amount: credit, buyer } })}
      />
    </Card>
  );
}
