import { Button } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { formatRupees, WHOLE_RUPEES } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { OrderSummary } from '@pallu/ui';
import { ActionBar, Card, Fold, MoneyInput, Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { PRICING_DELAY } from '../../../components/lines/line';
import { LinesFields } from '../../../components/lines/LinesFields';
import { CodRule } from '../../../components/RestChoice';
import { useKeptDraft } from '../../../components/use-kept-draft';
import { useAttemptKey } from '../../../data/attempt-key';
import { chatQuoteQuery, sellInChat } from '../../../data/chat-orders';
import { hasCode, messageOf } from '../../../data/errors';
import { fromIndiaTime } from '../../../data/days';
import { joinOrder } from '../../../data/merging';
import { CreditFields } from './CreditFields';
import { CustomerFields } from './CustomerFields';
import { JoinFields } from './JoinFields';
import { ResellerFields } from './ResellerFields';
import { TermsFields } from './TermsFields';
import { TradeFields } from './TradeFields';
import { useJoining } from './use-joining';
import {
  checkGoods,
  checkChatOrder,
  collectsForReseller,
  newChatOrder,
  toBooking,
  toGoods,
  toChatOrder,
} from './values';

export function ChatOrderForm({
  product,
  onSold,
}: {
  product: Product;
  onSold: (orderId: string) => void;
}): ReactElement {
  const [draft, key] = useKeptDraft(() => newChatOrder(product), useAttemptKey());
  const { values } = draft;

  const [settled] = useDebouncedValue(values, PRICING_DELAY);
  const priceable = !Object.values(checkGoods(settled)).some(Boolean);
  const quote = useQuery({ ...chatQuoteQuery(toGoods(settled)), enabled: priceable });
  const upToDate =
    priceable &&
    quote.isSuccess &&
    !quote.isPlaceholderData &&
    JSON.stringify(toGoods(settled)) === JSON.stringify(toGoods(values));
  const joining = useJoining(values);
  const total = upToDate && !joining.id ? quote.data.total : undefined;
  const codRule = quote.data?.codRefusal;
  // A draft's own copy may be days old. It stays in the draft, so that a lost sale can be sent again.
  const shown = values.lines.map((line) =>
    line.product._id === product._id ? { ...line, product } : line,
  );

  return (
    <form
      className="stack"
      {...draft.props({
        check: checkChatOrder,
        save: () =>
          joining.id
            ? joinOrder(
                joining.id,
                {
                  ...toBooking(values),
                  holdUntil: fromIndiaTime(values.holdUntil),
                  expectedTotal: joining.preview.data?.total,
                },
                key,
              )
            : sellInChat({ ...toChatOrder(values), expectedTotal: total }, key),
        explain: (error) =>
          hasCode(error, 'key_reused')
            ? t(
                'An earlier try recorded this sale already. Look for it in Orders. For a new sale, please reload.',
              )
            : error.message,
        onSaved: ({ _id }) => onSold(_id),
      })}
    >
      <Card>
        <LinesFields lines={shown} least={1} onChange={(lines) => draft.set({ lines })} />
      </Card>
      <TermsFields draft={draft} codRule={codRule} />
      <ResellerFields draft={draft} total={total} />
      {values.resellerId && !collectsForReseller(values) && <CreditFields draft={draft} />}
      <CustomerFields draft={draft} />
      <JoinFields draft={draft} joining={joining} />
      {!joining.id && !values.resellerId && <CreditFields draft={draft} />}
      {values.terms === 'cod' && codRule && <CodRule rule={codRule} />}
      {quote.isError && <Notice tone="warning">{messageOf(quote.error)}</Notice>}
      <Card>
        <Fold
          title={t('Discount and bill')}
          note={
            upToDate && !joining.id && quote.data.shipping > 0
              ? t('With {amount} shipping', { amount: formatRupees(quote.data.shipping) })
              : undefined
          }
          used={
            [values.finalPrice, values.discount, values.shipping].some(Boolean) ||
            values.collect ||
            values.forBusiness
          }
        >
          <MoneyInput
            label={t('Final price for everything')}
            placeholder={t('As below')}
            {...draft.field('finalPrice')}
            onChange={({ target }) => draft.set({ finalPrice: target.value, discount: '' })}
          />
          <div className="pairs">
            <MoneyInput
              label={t('Agreed discount')}
              placeholder={t('None')}
              {...draft.field('discount')}
              onChange={({ target }) => draft.set({ discount: target.value, finalPrice: '' })}
            />
            <MoneyInput
              label={t('Shipping')}
              placeholder={t('As usual')}
              {...draft.field('shipping')}
            />
          </div>
          {!joining.id && <TradeFields draft={draft} />}
          {!quote.isError && !joining.id && (
            <OrderSummary
              currency={WHOLE_RUPEES}
              totals={priceable ? quote.data : undefined}
              taxIncluded={quote.data?.taxIncluded}
              busy={!upToDate}
            />
          )}
        </Fold>
      </Card>
      <ActionBar failure={draft.failure}>
        <Button type="submit" loading={draft.saving}>
          {joining.id
            ? t('Add to her order')
            : values.terms === 'hold'
              ? t('Book')
              : t('Record the sale')}
          {total !== undefined && ` · ${formatRupees(total)}`}
        </Button>
      </ActionBar>
    </form>
  );
}
