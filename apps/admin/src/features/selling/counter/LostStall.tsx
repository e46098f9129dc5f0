import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatDateTime, formatQuantity, formatRupees } from '@pallu/rules';
import { Card, Notice, Row, Rows, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { type OwnStall, ownStall, type StallSale } from '../../../data/stall';

const CLOSE = {
  title: msg('Close the stall?'),
  message: msg('Its sales are only on this phone, and will be removed. Enter them all first.'),
  action: msg('Close the stall'),
};

/** It stands under the counter, where she enters its sales again. */
export function LostStall({ stall: { pieces, sales } }: { stall: OwnStall }): ReactElement {
  const confirm = useConfirm();
  const describe = ({ variantId, quantity }: StallSale['sale']['items'][number]): string[] =>
    pieces
      .filter((piece) => piece.variantId === variantId)
      .map(
        ({ name, unit, scans: [, code = ''] }) =>
          `${code} ${name} × ${formatQuantity(quantity, unit)}`,
      );
  return (
    <Card title={t('Stall not found')}>
      <Notice tone="bad">
        {t(
          'The shop went back to a backup from before this stall, so its pieces are on sale again. Enter each of these sales at the counter now.',
        )}
      </Notice>
      <Rows>
        {sales.map(({ key, sale: { items, cash = 0, upi = 0, soldAt } }) => (
          <Row key={key} title={items.flatMap(describe).join(', ')}>
            {t('{time} · Cash {cash} · UPI {upi}', {
              time: formatDateTime(soldAt),
              cash: formatRupees(cash),
              upi: formatRupees(upi),
            })}
          </Row>
        ))}
      </Rows>
      <Button variant="default" onClick={() => confirm(CLOSE, () => ownStall.set(undefined))}>
        {t('Close the stall')}
      </Button>
    </Card>
  );
}
