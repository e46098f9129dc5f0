import { STATES } from '@pallu/rules';
import { IconReceiptTax } from '@tabler/icons-react';
import type { Section } from './sections';

const STATE_OPTIONS = {
  '': 'Choose',
  ...Object.fromEntries(STATES.map(({ name }) => [name, name])),
};

export const TAX_SECTION: Section = {
  title: 'Business and tax',
  summary: 'Legal details, GST and its rates',
  icon: IconReceiptTax,
  groups: [
    {
      title: 'Your business',
      description: 'Shown in the shop, and printed on invoices and receipts.',
      fields: [
        { path: 'legal.name', label: 'Legal name' },
        { path: 'legal.address', label: 'Business address', kind: 'lines' },
        { path: 'legal.state', label: 'State', options: STATE_OPTIONS },
      ],
    },
    {
      title: 'Tax',
      description: 'Only a seller who is registered may collect GST.',
      fields: [
        {
          path: 'tax.mode',
          label: 'Tax on orders',
          options: {
            none: 'None',
            gst: 'GST, included in prices',
            flat: 'A percentage, added on top',
          },
        },
        {
          path: 'legal.gstin',
          label: 'GSTIN',
          shownWhen: (values) => values['tax.mode'] === 'gst' || values['legal.gstin'] !== '',
        },
        {
          path: 'tax.flatPercent',
          label: 'Percentage',
          kind: 'number',
          shownWhen: (values) => values['tax.mode'] === 'flat',
        },
      ],
    },
    {
      title: 'Grievance officer',
      description: 'An online shop must name someone for complaints. It can be you.',
      fields: [
        { path: 'legal.grievanceOfficer', label: 'Officer’s name' },
        {
          path: 'legal.grievanceDesignation',
          label: 'Designation',
          placeholder: 'e.g. Proprietor',
        },
        { path: 'legal.grievanceEmail', label: 'Officer’s email', kind: 'email' },
        { path: 'legal.grievancePhone', label: 'Officer’s phone', kind: 'tel' },
      ],
    },
  ],
};
