import { addressLines, formatDate, formatQuantity, nameOfLine } from '@pallu/rules';
import type { Settings, StaffOrder } from '@pallu/sdk';
import { Picture } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { dotted } from '../../../data/words';
import classes from './PackingSlip.module.css';
import { Wishes } from './Wishes';

/** The one that is named, or else the next to leave. */
function parcelOf(
  { parcels, shipments }: StaffOrder,
  id: string | null,
): StaffOrder['parcels'][number] | undefined {
  const wanted = id ?? shipments.find(({ status }) => status === 'packed')?._id;
  return parcels.find(({ shipmentId }) => shipmentId === wanted) ?? parcels.at(-1);
}

/** The top is cut off as the parcel's label; the rest is for whoever packs or stitches. */
export function PackingSlip({
  order,
  settings: { shop, contact, legal },
}: {
  order: StaffOrder;
  settings: Settings;
}): ReactElement {
  const parcel = parcelOf(order, useSearchParams()[0].get('parcel'));
  const lines = order.products.flatMap(
    (line) =>
      parcel?.lines
        .filter(({ lineId }) => lineId === line.lineId)
        .map(({ quantity }) => ({ ...line, quantity })) ?? [],
  );
  const which = parcel && order.parcels.length > 1 && `Parcel ${order.parcels.indexOf(parcel) + 1}`;
  return (
    <article className={classes.slip} aria-label="Packing slip">
      <div className={classes.label}>
        <div>
          <p className="eyebrow">To</p>
          <p className={`written ${classes.recipient}`}>
            {[
              order.name,
              ...(order.address
                ? addressLines(order.address)
                : [order.collect ? 'To be collected' : 'No address']),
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
        <p className={classes.payment}>{parcel?.slip}</p>
      </div>
      <h2>{dotted(`Order #${order.number}`, which, formatDate(order.createdAt))}</h2>
      <ul className={classes.lines}>
        {lines.map((line) => (
          <li key={line.lineId}>
            <Picture src={line.image} alt="" sizes="56px" ratio="3 / 4" eager />
            <div className="written">
              <h3>{nameOfLine(line)}</h3>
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
      <Wishes order={order} />
    </article>
  );
}
