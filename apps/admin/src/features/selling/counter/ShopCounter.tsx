import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatDateTime, formatRupees } from '@pallu/rules';
import type { Counter, StaffOrder } from '@pallu/sdk/admin';
import { Card, Row, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { DownloadButton } from '../../../components/DownloadButton';
import { loadDecoder } from '../../../components/scanning/use-camera';
import { useAction } from '../../../components/use-action';
import { chatQuoteQuery } from '../../../data/chat-orders';
import { abandonSale, beginSale, findInShop, payAtCounter } from '../../../data/counter';
import { hasCode, isRefusal, messageOf } from '../../../data/errors';
import { fetchDocument } from '../../../data/orders';
import { paths } from '../../../data/paths';
import { closeStall, openStall } from '../../../data/stall';
import { parseOptionalNumber } from '../../../data/typed-values';
import { Basket, basket, editBasket, EMPTY, faultIn, type Way } from './Basket';
import { PaySheet } from './PaySheet';
import { quantityOf } from './ScannedRows';

const TO_STALL = {
  title: msg('Take these to a stall?'),
  message: msg(
    'They leave the site, and only this phone can sell them. It needs no signal. The rest go back on sale when you close the stall.',
  ),
  action: msg('Take to a stall'),
};

const CLOSE_OTHER = {
  title: msg('Close this stall from here?'),
  message: msg(
    'Do this only if its phone is lost. Pieces that it sold with no signal go back on sale too, so count your stock afterwards.',
  ),
  action: msg('Close the stall'),
};

function LastSale({ order }: { order: StaffOrder }): ReactElement {
  const bill = order.documents.at(-1);
  return (
    <Card title={t('Last sale')}>
      <Rows>
        <Row
          title={t('Order {number}', { number: order.number })}
          to={paths.order(order._id)}
          aside={formatRupees(order.total)}
        />
      </Rows>
      <div className="inline">
        {bill && (
          <DownloadButton fetchFile={() => fetchDocument(order, bill._id)}>
            {t('Print bill')}
          </DownloadButton>
        )}
        <Button
          component="a"
          variant="default"
          href={order.whatsappUrl}
          target="_blank"
          rel="noreferrer"
        >
          {t('Send bill')}
        </Button>
      </div>
    </Card>
  );
}

function OtherStalls({ stalls }: Pick<Counter, 'stalls'>): ReactElement {
  const confirm = useConfirm();
  const close = useAction(closeStall);
  return (
    <Card title={t('Stalls on other phones')}>
      <Rows>
        {stalls.map(({ _id, by, createdAt }) => (
          <Row
            key={_id}
            title={by}
            actions={
              <Button
                variant="default"
                size="compact-sm"
                loading={close.busy}
                onClick={() => confirm(CLOSE_OTHER, () => close.run(_id))}
              >
                {t('Close the stall')}
              </Button>
            }
          >
            {formatDateTime(createdAt)}
          </Row>
        ))}
      </Rows>
    </Card>
  );
}

export function ShopCounter({ counter: { upi, stalls } }: { counter: Counter }): ReactElement {
  const values = basket.use() ?? EMPTY;
  const { lines, key, asked, paying } = values;
  const [last, setLast] = useState<StaffOrder>();
  const [confirm, navigate] = [useConfirm(), useNavigate()];
  const fault = faultIn(values);
  const cartItems = lines.map((line) => ({
    id: line.productId,
    variantId: line.variantId,
    quantity: quantityOf(line),
  }));
  const sale = { cartItems, finalPrice: parseOptionalNumber(values.finalPrice) ?? undefined };
  const quote = useQuery({
    ...chatQuoteQuery({ ...sale, handedOver: true }),
    enabled: lines.length > 0 && !fault && !paying && asked === undefined,
  });
  const quoted = fault || quote.isPlaceholderData || quote.isError ? undefined : quote.data?.total;

  const begin = useAction(async ({ way, total }: { way: Way; total: number }) => {
    editBasket({ key, asked: total });
    const order = await beginSale({ ...sale, expectedTotal: total }, key).catch(
      (error: unknown) => {
        if (isRefusal(error)) editBasket({ key });
        throw error;
      },
    );
    editBasket({
      paying: { way, total: order.total, order: { _id: order._id, revision: order.revision } },
    });
  });
  /** Whatever became of it, its own page says. */
  async function leaveFor(id: string): Promise<void> {
    basket.set(undefined);
    await navigate(paths.order(id));
  }
  const unlessMovedOn = (id: string, work: () => Promise<void>): Promise<void> =>
    work().catch((error: unknown) => {
      if (!hasCode(error, 'wrong_state', 'order_changed', 'key_reused', 'order_merged', 'invalid'))
        throw error;
      return leaveFor(id);
    });
  const { _id: id = '', revision = 0 } = paying?.order ?? {};
  const pay = useAction((takings: { cash: number; upi: number }) =>
    unlessMovedOn(id, async () => {
      const order = await payAtCounter(id, takings);
      if (order.status !== 'delivered') return leaveFor(id);
      basket.set(undefined);
      setLast(order);
    }),
  );
  const abandon = useAction(() =>
    unlessMovedOn(id, async () => {
      await abandonSale(id, revision);
      editBasket({ paying: undefined });
    }),
  );
  const toStall = useAction(async () => {
    // Fetched now, while there is a signal.
    await loadDecoder();
    await openStall({ cartItems }, upi, key);
    basket.set(undefined);
  });

  return (
    <>
      <Basket
        values={values}
        find={findInShop}
        total={paying?.total ?? asked ?? quoted}
        failure={
          fault ?? (quote.isError && asked === undefined ? messageOf(quote.error) : undefined)
        }
        busy={begin.busy}
        onPay={(way, total) => begin.run({ way, total })}
      >
        <Button
          variant="subtle"
          disabled={fault !== undefined}
          loading={toStall.busy}
          onClick={() => confirm(TO_STALL, () => toStall.run())}
        >
          {t('Take to a stall')}
        </Button>
      </Basket>
      {last && lines.length === 0 && <LastSale order={last} />}
      {stalls.length > 0 && <OtherStalls stalls={stalls} />}
      {paying && (
        <PaySheet
          {...paying}
          payee={upi}
          busy={pay.busy || abandon.busy}
          onPaid={pay.run}
          onClose={() => abandon.run()}
        />
      )}
    </>
  );
}
