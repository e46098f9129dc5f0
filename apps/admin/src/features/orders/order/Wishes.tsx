import { t } from '@pallu/messages';
import type { Order } from '@pallu/sdk';
import type { ReactElement } from 'react';

/** What the shopper wrote with the order. */
export function Wishes({ order }: { order: Order }): ReactElement[] {
  return Object.entries({
    [t('Customer’s note')]: order.shopperNote,
    [t('Gift message')]: order.giftMessage,
  })
    .filter(([, words]) => words)
    .map(([label, words]) => (
      <div key={label}>
        <p className="eyebrow">{label}</p>
        <p className="written">{words}</p>
      </div>
    ));
}
