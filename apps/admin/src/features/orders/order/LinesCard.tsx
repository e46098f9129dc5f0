import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees, formatQuantity, nameOfLine, WHOLE_RUPEES } from '@pallu/rules';
import type { OrderLine, StaffOrder } from '@pallu/sdk';
import { OrderSummary, Tag } from '@pallu/ui';
import { Card, Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { dotted } from '../../../data/words';
import type { DialogName, OpenDialog } from './dialogs';
import classes from './Order.module.css';

export function LineRow({ line }: { line: OrderLine }): ReactElement {
  const { image, code, price, quantity, unit, amount, returned, expected, addOns } = line;
  return (
    <Row title={nameOfLine(line)} picture={image}>
      <p className={classes.charge}>
        {dotted(code, `${formatQuantity(quantity, unit)} × ${formatRupees(price)}`)}
        <span className="figures">{formatRupees(amount)}</span>
      </p>
      {returned > 0 && (
        <Tag tone="warning">
          {t('{quantity} returned', { quantity: formatQuantity(returned, unit) })}
        </Tag>
      )}
      {expected > 0 && (
        <Tag tone="info">
          {t('{quantity} coming back', { quantity: formatQuantity(expected, unit) })}
        </Tag>
      )}
      {addOns.map((addOn) => (
        <div key={addOn.lineId} className={classes.addOn}>
          <p className={classes.charge}>
            {dotted(
              addOn.name,
              addOn.extraDays > 0 &&
                t('{count, plural, one {# extra day} other {# extra days}}', {
                  count: addOn.extraDays,
                }),
              addOn.returned > 0 && t('Returned'),
            )}
            <span className="figures">{formatRupees(addOn.amount)}</span>
          </p>
          {Object.keys(addOn.measurements).length > 0 && (
            <table className={classes.measurements}>
              <tbody>
                {Object.entries(addOn.measurements).map(([label, value]) => (
                  <tr key={label}>
                    <th scope="row">{label}</th>
                    <td>{value}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </div>
      ))}
    </Row>
  );
}

export function LinesCard({
  order,
  onOpen,
}: {
  order: StaffOrder;
  onOpen: OpenDialog;
}): ReactElement {
  const [first, second] = order.readyToPack;
  const offers: [offered: boolean, dialog: DialogName, words: string][] = [
    [order.can.edit, 'edit', t('Edit order')],
    [second !== undefined || (first?.quantity ?? 0) > 1, 'part', t('Send part now')],
    [order.can.exchange, 'exchange', t('Exchange')],
  ];
  const buttons = offers.flatMap(([offered, dialog, words]) =>
    offered ? (
      <Button key={dialog} variant="default" size="compact-sm" onClick={() => onOpen(dialog)}>
        {words}
      </Button>
    ) : (
      []
    ),
  );
  return (
    <Card title={t('Products')}>
      <Rows>
        {order.products.map((line) => (
          <LineRow key={line.lineId} line={line} />
        ))}
      </Rows>
      {buttons.length > 0 && <div className="inline">{buttons}</div>}
      <div className={classes.totals}>
        <OrderSummary currency={WHOLE_RUPEES} totals={order} taxIncluded={order.taxIncluded} />
      </div>
    </Card>
  );
}
