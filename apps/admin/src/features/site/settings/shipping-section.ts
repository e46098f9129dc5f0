import { msg } from '@pallu/messages';
import { IconTruckDelivery } from '@tabler/icons-react';
import type { Section } from './sections';

export const SHIPPING_SECTION: Section = {
  title: msg('Shipping'),
  summary: msg('Your fee, delivery days, and returns'),
  icon: IconTruckDelivery,
  groups: [
    {
      title: msg('Fee'),
      fields: [
        { path: 'shipping.fee', label: msg('Shipping fee'), kind: 'money' },
        {
          path: 'shipping.freeAbove',
          label: msg('Free above'),
          kind: 'money',
          optional: true,
          placeholder: msg('Never free'),
          hint: msg('Counted after discounts.'),
        },
      ],
    },
    {
      title: msg('Delivery days'),
      description: msg('With these, a product’s page gives a date for the shopper’s PIN code.'),
      fields: [
        {
          path: 'delivery.daysInState',
          label: msg('In your state'),
          kind: 'number',
          optional: true,
        },
        { path: 'delivery.daysElsewhere', label: msg('Elsewhere'), kind: 'number', optional: true },
      ],
    },
    {
      title: msg('Beside the buy button'),
      fields: [
        {
          path: 'shipping.deliveryNote',
          label: msg('Delivery'),
          placeholder: msg('e.g. Sent within 2 working days'),
        },
        {
          path: 'shipping.returnsNote',
          label: msg('Returns'),
          placeholder: msg('e.g. Returns within 7 days of delivery'),
        },
      ],
    },
    {
      title: msg('Requests to return or exchange'),
      description: msg('A customer asks on the order page, and you accept or decline.'),
      fields: [
        {
          path: 'returns.windowDays',
          label: msg('Days after a parcel arrives'),
          kind: 'number',
          hint: msg('With 0, customers write to you instead.'),
        },
        {
          path: 'returns.cutCloth',
          label: msg('Cut cloth can be returned'),
          kind: 'switch',
          shownWhen: (values) => Number(values['returns.windowDays']) > 0,
        },
        {
          path: 'returns.stitched',
          label: msg('Stitched pieces can be returned'),
          kind: 'switch',
          shownWhen: (values) => Number(values['returns.windowDays']) > 0,
        },
      ],
    },
  ],
};
