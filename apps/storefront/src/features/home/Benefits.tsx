import { IconGift, IconHeadset, IconLock, IconTruckDelivery } from '@pallu/ui';
import type { ReactElement } from 'react';
import { shippingOffer, useShop } from '../../data/shop';
import classes from './Benefits.module.css';

export function Benefits(): ReactElement {
  const { title, detail } = shippingOffer(useShop());
  const benefits = [
    { Icon: IconTruckDelivery, title, detail },
    { Icon: IconLock, title: 'Secured Payment', detail: 'with no hidden charges' },
    { Icon: IconGift, title: 'Special Gifts', detail: 'on first product order' },
    { Icon: IconHeadset, title: 'Support 24/7', detail: 'write to us at any hour' },
  ];
  return (
    <ul className={`page section ${classes.benefits}`}>
      {benefits.map((benefit) => (
        <li key={benefit.title}>
          <benefit.Icon size={30} />
          <span className="eyebrow">{benefit.title}</span>{' '}
          <span className="muted small">{benefit.detail}</span>
        </li>
      ))}
    </ul>
  );
}
