import { formatDate, formatMoney, formatQuantity } from '@pallu/rules';
import type { Order, Settings } from '@pallu/sdk';
import { Picture } from '@pallu/ui';
import type { ReactElement } from 'react';
import { addressLines, lineName } from '../../../data/order-words';
import { dotted } from '../../../data/words';
import classes from './PackingSlip.module.css';

function paymentWords({ amountDue, paymentMethod, paymentStatus }: Order): string {
  if (paymentStatus === 'due' && paymentMethod === 'cod')
    return `Cash on delivery: collect ${formatMoney(amountDue)}`;
  return ['paid', 'partially-refunded'].includes(paymentStatus)
    ? 'Paid. Collect nothing'
    : 'Not paid. Do not send';
}

/** The top is cut off as the parcel's label; the rest is for whoever packs or stitches. */
export function PackingSlip({
  order,
  settings: { shop, contact, legal },
}: {
  order: Order;
  settings: Settings;
}): ReactElement {
  return (
    <article className={classes.slip} aria-label="Packing slip">
      <div className={classes.label}>
        <div>
          <p className="eyebrow">To</p>
          <p className={`written ${classes.recipient}`}>
            {[
              order.name,
              ...(order.address ? addressLines(order.address) : ['No address']),
              order.phone,
            ].join('\n')}
          </p>
        </div>
        <div>
          <p className="eyebrow">From</p>
          <p className="written">
            {[shop.name, contact.address || legal.address, contact.phone || contact.whatsapp]
              .filter(Boolean)
              .join('\n')}
          </p>
        </div>
        <p className={classes.payment}>{paymentWords(order)}</p>
      </div>
      <h2>{dotted(`Order #${order.number}`, formatDate(order.createdAt))}</h2>
      <ul className={classes.lines}>
        {order.products.map((line) => (
          <li key={line.lineId}>
            <Picture src={line.image} alt="" sizes="56px" ratio="3 / 4" eager />
            <div className="written">
              <h3>{lineName(line)}</h3>
              <p>{line.code}</p>
              {line.addOns.map(({ lineId, name, measurements }) => (
                <div key={lineId} className={classes.addOn}>
                  <strong>{name}</strong>
                  {Object.entries(measurements).map(([label, value]) => (
                    <p key={label}>
                      {label}: <strong>{value}</strong>
                    </p>
                  ))}
                </div>
              ))}
            </div>
            <h3 className="figures">× {formatQuantity(line.quantity, line.unit)}</h3>
          </li>
        ))}
      </ul>
    </article>
  );
}
