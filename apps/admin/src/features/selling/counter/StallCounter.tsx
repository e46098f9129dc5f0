import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatRupees, priceFor, toPaise, toRupees } from '@pallu/rules';
import { Card, Figures, Notice, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import type { Item } from '../../../data/counter';
import {
  closeStall,
  itemsAt,
  type OwnStall,
  sellAtStall,
  takeBackStallSale,
  unsentOf,
} from '../../../data/stall';
import { parseOptionalNumber } from '../../../data/typed-values';
import { Basket, basket, editBasket, EMPTY, faultIn } from './Basket';
import { PaySheet } from './PaySheet';
import { quantityOf } from './ScannedRows';

const CLOSE = {
  title: msg('Close the stall?'),
  message: msg('What is left goes back on sale. You need a signal for this.'),
  action: msg('Close the stall'),
};

function addUp(amounts: number[]): number {
  return toRupees(amounts.reduce((all, amount) => all + toPaise(amount), 0));
}

/** It asks the shop for nothing, so it works with no signal. */
export function StallCounter({ stall }: { stall: OwnStall }): ReactElement {
  const values = basket.use() ?? EMPTY;
  const { lines, paying } = values;
  const confirm = useConfirm();
  const unsent = unsentOf(stall);
  const full = addUp(lines.map((line) => priceFor(line.price, quantityOf(line))));
  const total = addUp([parseOptionalNumber(values.finalPrice) ?? full]);
  const fault =
    faultIn(values) ??
    (lines.some((line) => quantityOf(line) > line.left) ? t('Out of Stock!') : undefined) ??
    (total > full
      ? t('That is more than the full price of {total}.', { total: formatRupees(full) })
      : undefined);

  function find(scan: string): Promise<{ items: Item[]; exact: boolean }> {
    const [all, words] = [itemsAt(stall), scan.toUpperCase()];
    const named = all.filter(({ scans }) => scans.includes(words));
    const alike = all.filter(({ name, left }) => left > 0 && name.toUpperCase().includes(words));
    return Promise.resolve({ items: named.length > 0 ? named : alike, exact: named.length > 0 });
  }

  const sell = useAction(
    async (takings: { cash: number; upi: number }) => {
      // A second tap, or another tab, finds it gone.
      if (!basket.get()?.paying) return undefined;
      const items = lines.map((line) => ({
        variantId: line.variantId,
        quantity: quantityOf(line),
      }));
      const key = sellAtStall({ items, ...takings });
      basket.set(undefined);
      return Promise.resolve(key);
    },
    { done: t('Sold'), undo: (key) => Promise.resolve(key ?? '').then(takeBackStallSale) },
  );
  const close = useAction(() => closeStall(stall._id).then(() => basket.set(undefined)), {
    done: t('Stall closed'),
  });

  return (
    <>
      {stall.closed ? (
        <Notice tone="warning">{t('This stall has been closed.')}</Notice>
      ) : (
        <Basket
          values={values}
          find={find}
          total={fault ? undefined : total}
          failure={fault}
          onPay={(way) => editBasket({ paying: { way, total } })}
        />
      )}
      <Card>
        <Figures
          figures={{
            [t('Cash')]: formatRupees(addUp(stall.sales.map(({ sale }) => sale.cash ?? 0))),
            UPI: formatRupees(addUp(stall.sales.map(({ sale }) => sale.upi ?? 0))),
            [t('Pieces left')]: String(
              itemsAt(stall).reduce(
                (all, { left, unit }) => all + (unit === 'piece' ? left : Math.sign(left)),
                0,
              ),
            ),
          }}
        />
        <Notice tone={unsent.length > 0 ? 'warning' : 'good'}>
          {t(
            '{count, plural, =0 {Every sale has reached the shop.} one {# sale is only on this phone. It is sent when there is a signal.} other {# sales are only on this phone. They are sent when there is a signal.}}',
            { count: unsent.length },
          )}
        </Notice>
        {unsent.slice(0, 1).map(
          ({ key, refusal }) =>
            refusal && (
              <Notice key={key} tone="bad">
                {refusal}
              </Notice>
            ),
        )}
        <Button
          variant="default"
          loading={close.busy}
          onClick={() => confirm(CLOSE, () => close.run())}
        >
          {t('Close the stall')}
        </Button>
      </Card>
      {paying && (
        <PaySheet
          {...paying}
          payee={stall.upi}
          onPaid={sell.run}
          onClose={() => editBasket({ paying: undefined })}
        />
      )}
    </>
  );
}
