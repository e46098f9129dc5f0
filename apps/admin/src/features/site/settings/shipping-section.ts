import { IconTruckDelivery } from '@tabler/icons-react';
import type { Section } from './sections';

export const SHIPPING_SECTION: Section = {
  title: 'Shipping',
  summary: 'Your fee, days to the door, and returns',
  icon: IconTruckDelivery,
  groups: [
    {
      title: 'Fee',
      fields: [
        { path: 'shipping.fee', label: 'Shipping fee', kind: 'money' },
        {
          path: 'shipping.freeAbove',
          label: 'Free above',
          kind: 'money',
          optional: true,
          placeholder: 'Never free',
          hint: 'Counted after discounts.',
        },
      ],
    },
    {
      title: 'Days to the door',
      description: 'With these, a product’s page gives a date for the shopper’s PIN code.',
      fields: [
        { path: 'delivery.daysInState', label: 'In your state', kind: 'number', optional: true },
        { path: 'delivery.daysElsewhere', label: 'Elsewhere', kind: 'number', optional: true },
      ],
    },
    {
      title: 'Beside the buy button',
      fields: [
        {
          path: 'shipping.deliveryNote',
          label: 'Delivery',
          placeholder: 'e.g. Sent within 2 working days',
        },
        {
          path: 'shipping.returnsNote',
          label: 'Returns',
          placeholder: 'e.g. Returns within 7 days of delivery',
        },
      ],
    },
    {
      title: 'Requests to return or exchange',
      description: 'A customer asks on the order page, and you accept or decline.',
      fields: [
        {
          path: 'returns.windowDays',
          label: 'Days after a parcel arrives',
          kind: 'number',
          hint: 'With 0, customers write to you instead.',
        },
        {
          path: 'returns.cutCloth',
          label: 'Cut cloth can come back',
          kind: 'switch',
          shownWhen: (values) => Number(values['returns.windowDays']) > 0,
        },
        {
          path: 'returns.stitched',
          label: 'Stitched pieces can come back',
          kind: 'switch',
          shownWhen: (values) => Number(values['returns.windowDays']) > 0,
        },
      ],
    },
  ],
};
