import { msg } from '@pallu/messages';
import { IconPackageExport } from '@tabler/icons-react';
import type { Section } from './sections';

export const PARCELS_SECTION: Section = {
  title: msg('Parcels'),
  summary: msg('Their usual size and weight, and the courier'),
  icon: IconPackageExport,
  tucked: 'parcels',
  groups: [
    {
      title: msg('COD pending'),
      fields: [
        {
          path: 'parcels.cashDays',
          label: msg('Overdue this many days after delivery'),
          kind: 'number',
        },
      ],
    },
    {
      title: msg('A usual parcel'),
      description: msg('Couriers charge by these when you book through Shiprocket.'),
      fields: [
        { path: 'parcels.length', label: msg('Length (cm)'), kind: 'number' },
        { path: 'parcels.breadth', label: msg('Breadth (cm)'), kind: 'number' },
        { path: 'parcels.height', label: msg('Height (cm)'), kind: 'number' },
        {
          path: 'parcels.weight',
          label: msg('Weight of a piece (grams)'),
          kind: 'number',
          hint: msg('Used when neither the product nor its category has a weight.'),
        },
        {
          path: 'parcels.packaging',
          label: msg('Weight of the packaging (grams)'),
          kind: 'number',
        },
      ],
    },
    {
      // eslint-disable-next-line pallu/words -- a brand
      title: 'Shiprocket',
      description: msg('These are used once a Shiprocket account is connected to your shop.'),
      fields: [
        {
          path: 'parcels.courierRule',
          label: msg('Which courier to choose'),
          options: {
            recommended: msg('Recommended'),
            cheapest: msg('Cheapest'),
            fastest: msg('Fastest'),
          },
        },
        {
          path: 'parcels.pickupLocation',
          label: msg('Pickup address'),
          placeholder: msg('The primary one'),
          hint: msg('Its nickname in Shiprocket.'),
        },
        {
          path: 'parcels.insureAbove',
          label: msg('Insure a parcel worth more than'),
          kind: 'money',
          optional: true,
          placeholder: msg('Never'),
          hint: msg('Shiprocket insures parcels above ₹2,500. The cost is shown before you book.'),
        },
      ],
    },
  ],
};
