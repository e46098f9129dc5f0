import { say, t } from '@pallu/messages';
import { addressLines, describeSome, DOCUMENT_NAMES, formatDateTime } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useRupees } from '../../data/currency';
import { addUp } from '../../data/cart-items';
import { documentUrl } from '../../data/orders';
import classes from './Orders.module.css';
import { STATUSES } from './wording';

function parcelFacts(
  order: OrderDetail,
  rupees: (amount: number) => string,
): Record<string, string | false> {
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
    return { [t('Courier')]: order.courier, [t('Tracking no.')]: order.trackingNumber };
  const parcels = shipments.map(({ status, lines, courier, trackingNumber, collect }, index) => {
    const cash =
      status === 'in-transit' &&
      collect > 0 &&
      t('{collect} to pay on delivery', { collect: rupees(collect) });
    const facts = [
      say(STATUSES[status].label),
      describeSome(order, lines),
      `${courier} ${trackingNumber}`.trim(),
      cash,
    ];
    return [t('Parcel {index}', { index: index + 1 }), facts.filter(Boolean).join('\n')] as const;
  });
  return { ...Object.fromEntries(parcels), [t('Still to come')]: describeSome(order, rest) };
}

export function OrderFacts({ order }: { order: OrderDetail }): ReactElement {
  const rupees = useRupees();
  const { token, name, phone, address, documents, timeline, status } = {
    ...order,
    ...order.resale,
  };
  const extraDays = Math.max(
    0,
    ...order.products.flatMap(({ addOns }) => addOns.map((addOn) => addOn.extraDays)),
  );
  const links = documents.map(({ _id, kind, number }) => (
    <a key={_id} href={documentUrl(token, _id)} className={classes.document}>
      {t('{kind} {number} (PDF)', { kind: DOCUMENT_NAMES[kind], number })}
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
          {order.shipments.length > 1
            ? t('Track parcel {number} with {courier}', { number: index + 1, courier })
            : t('Track it with {courier}', { courier })}
        </a>
      ) : (
        []
      ),
  );
  return (
    <Facts
      facts={{
        [t('Payment')]: order.standing.payment,
        [t('Stitching')]:
          status === 'processing' &&
          extraDays > 0 &&
          t(
            '{days, plural, one {Takes # more day before dispatch} other {Takes # more days before dispatch}}',
            { days: extraDays },
          ),
        ...parcelFacts(order, rupees),
        [t('Tracking')]: trackingLinks.length > 0 && trackingLinks,
        [t('Deliver to')]:
          address && [name, ...addressLines(address), phone].filter(Boolean).join('\n'),
        [order.collect ? t('Collect from') : t('Please note')]: order.deliveryNote,
        [t('Billed to')]: [
          order.businessName,
          order.billingAddress,
          order.gstin && `GSTIN ${order.gstin}`,
        ]
          .filter(Boolean)
          .join('\n'),
        [t('Email')]: order.email,
        [t('Your note')]: order.shopperNote,
        [t('Gift message')]: order.giftMessage,
        [t('Documents')]: links.length > 0 && links,
        [t('History')]:
          timeline.length > 1 &&
          timeline
            .map(
              (step) =>
                `${step.status === 'pending' ? t('Placed') : say(STATUSES[step.status].label)}, ${formatDateTime(step.at)}`,
            )
            .join('\n'),
      }}
    />
  );
}
