import {
  addressLines,
  counted,
  describeSome,
  DOCUMENT_NAMES,
  formatDateTime,
  formatMoney,
} from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import type { ReactElement } from 'react';
import { addUp } from '../../data/cart-items';
import { documentUrl } from '../../data/orders';
import classes from './Orders.module.css';
import { STATUSES } from './wording';

function parcelFacts(order: OrderDetail): Record<string, string | false> {
  const { shipments, products } = order;
  const packed = (id: string): number =>
    addUp(
      0,
      ...shipments
        .flatMap(({ lines }) => lines)
        .map(({ lineId, quantity }) => (lineId === id ? quantity : 0)),
    );
  const rest = products
    .map(({ lineId, quantity }) => ({ lineId, quantity: addUp(quantity, -packed(lineId)) }))
    .filter(({ quantity }) => quantity > 0);
  if (shipments.length + Number(rest.length > 0) < 2)
    return { Courier: order.courier, 'Tracking no.': order.trackingNumber };
  const parcels = shipments.map(({ status, lines, courier, trackingNumber, collect }, index) => {
    const cash =
      status === 'in-transit' && collect > 0 && `${formatMoney(collect)} to pay on delivery`;
    const facts = [
      STATUSES[status].label,
      describeSome(order, lines),
      `${courier} ${trackingNumber}`.trim(),
      cash,
    ];
    return [`Parcel ${index + 1}`, facts.filter(Boolean).join('\n')] as const;
  });
  return { ...Object.fromEntries(parcels), 'Still to come': describeSome(order, rest) };
}

export function OrderFacts({ order }: { order: OrderDetail }): ReactElement {
  const { token, name, phone, address, documents, timeline, status } = order;
  const extraDays = Math.max(
    0,
    ...order.products.flatMap(({ addOns }) => addOns.map((addOn) => addOn.extraDays)),
  );
  const links = documents.map(({ _id, kind, number }) => (
    <a key={_id} href={documentUrl(token, _id)} className={classes.document}>
      {DOCUMENT_NAMES[kind]} {number} (PDF)
    </a>
  ));
  const trackingLinks = order.shipments.flatMap(
    ({ _id, status: stage, courier, trackingUrl }, index) =>
      stage === 'in-transit' && trackingUrl ? (
        <a
          key={_id}
          href={trackingUrl}
          target="_blank"
          rel="noreferrer"
          className={classes.document}
        >
          Track {order.shipments.length > 1 ? `parcel ${index + 1}` : 'it'} with {courier}
        </a>
      ) : (
        []
      ),
  );
  return (
    <Facts
      facts={{
        Payment: order.standing.payment,
        Finishing:
          status === 'processing' &&
          extraDays > 0 &&
          `Takes ${counted(extraDays, 'more day')} before dispatch`,
        ...parcelFacts(order),
        Tracking: trackingLinks.length > 0 && trackingLinks,
        'Deliver to': address && [name, ...addressLines(address), phone].filter(Boolean).join('\n'),
        [order.collect ? 'Collect from' : 'Please note']: order.deliveryNote,
        'Billed to': [
          order.businessName,
          order.billingAddress,
          order.gstin && `GSTIN ${order.gstin}`,
        ]
          .filter(Boolean)
          .join('\n'),
        Email: order.email,
        'Your note': order.shopperNote,
        'Gift message': order.giftMessage,
        Documents: links.length > 0 && links,
        History:
          timeline.length > 1 &&
          timeline
            .map(
              (step) =>
                `${step.status === 'pending' ? 'Placed' : STATUSES[step.status].label}, ${formatDateTime(step.at)}`,
            )
            .join('\n'),
      }}
    />
  );
}
