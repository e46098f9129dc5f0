import { formatDateTime } from '@pallu/rules';
import type { OrderDetail } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import type { ReactElement } from 'react';
import { addressLines } from '../../data/addresses';
import { documentUrl } from '../../data/orders';
import classes from './Orders.module.css';
import { paymentOf, STATUSES } from './wording';

const DOCUMENTS = { invoice: 'Invoice', receipt: 'Receipt', 'credit-note': 'Credit note' };

export function OrderFacts({ order }: { order: OrderDetail }): ReactElement {
  const { token, name, phone, address, documents, timeline, status } = order;
  const extraDays = Math.max(
    0,
    ...order.products.flatMap(({ addOns }) => addOns.map((addOn) => addOn.extraDays)),
  );
  const links = documents.map(({ _id, kind, number }) => (
    <a key={_id} href={documentUrl(token, _id)} className={classes.document}>
      {DOCUMENTS[kind]} {number} (PDF)
    </a>
  ));
  return (
    <Facts
      facts={{
        Payment: paymentOf(order),
        Finishing:
          status === 'processing' &&
          extraDays > 0 &&
          `Takes ${extraDays} more ${extraDays === 1 ? 'day' : 'days'} before dispatch`,
        Courier: order.courier,
        'Tracking no.': order.trackingNumber,
        'Deliver to': address && [name, ...addressLines(address), phone].filter(Boolean).join('\n'),
        Email: order.email,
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
