import { IconPackageExport } from '@tabler/icons-react';
import type { Section } from './sections';

export const PARCELS_SECTION: Section = {
  title: 'Parcels',
  summary: 'Their usual size and weight, and the courier',
  icon: IconPackageExport,
  tucked: 'parcels',
  groups: [
    {
      title: 'The courier’s cash',
      fields: [
        {
          path: 'parcels.cashDays',
          label: 'Overdue this many days after delivery',
          kind: 'number',
        },
      ],
    },
    {
      title: 'A usual parcel',
      description: 'Couriers charge by these when you book through Shiprocket.',
      fields: [
        { path: 'parcels.length', label: 'Length (cm)', kind: 'number' },
        { path: 'parcels.breadth', label: 'Breadth (cm)', kind: 'number' },
        { path: 'parcels.height', label: 'Height (cm)', kind: 'number' },
        {
          path: 'parcels.weight',
          label: 'Weight of a piece (grams)',
          kind: 'number',
          hint: 'Used when neither the product nor its category has a weight.',
        },
        { path: 'parcels.packaging', label: 'Weight of the packaging (grams)', kind: 'number' },
      ],
    },
    {
      title: 'Shiprocket',
      description: 'These count once your host has connected a Shiprocket account.',
      fields: [
        {
          path: 'parcels.courierRule',
          label: 'Choose the courier that is',
          options: { recommended: 'Recommended', cheapest: 'Cheapest', fastest: 'Fastest' },
        },
        {
          path: 'parcels.pickupLocation',
          label: 'Pickup address',
          placeholder: 'The primary one',
          hint: 'Its nickname in Shiprocket.',
        },
      ],
    },
  ],
};
