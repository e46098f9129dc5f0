import { Button, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { formatMoney } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { OrderSummary, PhoneField } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { ActionBar } from '../../../components/ActionBar';
import { Card } from '../../../components/Card';
import { MoneyInput } from '../../../components/MoneyInput';
import { Notice } from '../../../components/Notice';
import { useDraft } from '../../../components/use-draft';
import { useAttemptKey } from '../../../data/attempt-key';
import { chatQuoteQuery, sellInChat } from '../../../data/chat-orders';
import { messageOf } from '../../../data/errors';
import { LinesFields } from './LinesFields';
import { TermsFields } from './TermsFields';
import { checkGoods, checkChatOrder, newChatOrder, toGoods, toChatOrder } from './values';

const PRICING_DELAY = 300;

export function ChatOrderForm({
  product,
  onSold,
}: {
  product: Product;
  onSold: (orderId: string) => void;
}): ReactElement {
  const [initial] = useState(() => newChatOrder(product));
  const draft = useDraft(initial);
  const key = useAttemptKey();
  const { values } = draft;

  const [settled] = useDebouncedValue(values, PRICING_DELAY);
  const priceable = !Object.values(checkGoods(settled)).some(Boolean);
  const quote = useQuery({ ...chatQuoteQuery(toGoods(settled)), enabled: priceable });
  const upToDate =
    priceable &&
    quote.isSuccess &&
    !quote.isPlaceholderData &&
    JSON.stringify(toGoods(settled)) === JSON.stringify(toGoods(values));
  const total = upToDate ? quote.data.total : undefined;

  return (
    <form
      className="stack"
      {...draft.props({
        check: checkChatOrder,
        save: () => sellInChat({ ...toChatOrder(values), expectedTotal: total }, key),
        onSaved: ({ _id }) => onSold(_id),
      })}
    >
      <LinesFields draft={draft} />
      <TermsFields draft={draft} />
      <Card
        title="Customer"
        description="Both are optional. Without a number, WhatsApp asks which chat."
      >
        <div className="columns">
          <PhoneField label="Phone" {...draft.field('userPhone')} />
          <TextInput label="Name" autoComplete="off" {...draft.field('userName')} />
        </div>
      </Card>
      <Card title="Price">
        <div className="pairs">
          <MoneyInput label="Agreed discount" placeholder="None" {...draft.field('discount')} />
          <MoneyInput label="Shipping" placeholder="As usual" {...draft.field('shipping')} />
        </div>
        {quote.isError ? (
          <Notice tone="warning">{messageOf(quote.error)}</Notice>
        ) : (
          <OrderSummary
            totals={priceable ? quote.data : undefined}
            taxIncluded={quote.data?.taxIncluded}
            busy={!upToDate}
          />
        )}
      </Card>
      <ActionBar failure={draft.failure}>
        <Button type="submit" loading={draft.saving}>
          {values.terms === 'hold' ? 'Hold it' : 'Record the sale'}
          {total !== undefined && ` · ${formatMoney(total)}`}
        </Button>
      </ActionBar>
    </form>
  );
}
