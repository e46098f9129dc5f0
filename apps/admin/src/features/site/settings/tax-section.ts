import { msg } from '@pallu/messages';
import { STATES } from '@pallu/rules';
import { IconReceiptTax } from '@tabler/icons-react';
import type { Section } from './sections';

const STATE_OPTIONS = {
  '': msg('Choose'),
  ...Object.fromEntries(STATES.map(({ name }) => [name, name])),
};

export const TAX_SECTION: Section = {
  title: msg('Business and tax'),
  summary: msg('Legal details, GST and its rates'),
  icon: IconReceiptTax,
  groups: [
    {
      title: msg('Your business'),
      description: msg('Shown in the shop, and printed on invoices and receipts.'),
      fields: [
        { path: 'legal.name', label: msg('Legal name') },
        { path: 'legal.address', label: msg('Business address'), kind: 'lines' },
        { path: 'legal.state', label: msg('State'), options: STATE_OPTIONS },
      ],
    },
    {
      title: msg('Tax'),
      description: msg('Only a seller who is registered may collect GST.'),
      fields: [
        {
          path: 'tax.mode',
          label: msg('Tax on orders'),
          options: {
            none: msg('None'),
            gst: msg('GST, included in prices'),
            flat: msg('A percentage, added on top'),
          },
        },
        {
          path: 'legal.gstin',
          label: 'GSTIN',
          shownWhen: (values) => values['tax.mode'] === 'gst' || values['legal.gstin'] !== '',
        },
        {
          path: 'tax.flatPercent',
          label: msg('Percentage'),
          kind: 'number',
          shownWhen: (values) => values['tax.mode'] === 'flat',
        },
      ],
    },
    {
      title: msg('Grievance officer'),
      description: msg('An online shop must name someone for complaints. It can be you.'),
      fields: [
        { path: 'legal.grievanceOfficer', label: msg('Officer’s name') },
        {
          path: 'legal.grievanceDesignation',
          label: msg('Designation'),
          placeholder: msg('e.g. Proprietor'),
        },
        { path: 'legal.grievanceEmail', label: msg('Officer’s email'), kind: 'email' },
        { path: 'legal.grievancePhone', label: msg('Officer’s phone'), kind: 'tel' },
      ],
    },
    {
      title: msg('Rules for online shops'),
      description: msg('These apply from 2027. Please check them with your accountant.'),
      fields: [
        {
          path: 'legal.auditedOn',
          label: msg('Last checked for tricks on'),
          kind: 'date',
          hint: msg(
            'Once a year, check that your shop has no false hurry, no extras that are ticked already and no hidden charges. The law calls these dark patterns. Your Contact page shows the date.',
          ),
        },
        {
          path: 'legal.joinedHelpline',
          label: msg('I have joined the National Consumer Helpline'),
          kind: 'switch',
          hint: msg('It passes shoppers’ complaints on to you. Join at consumerhelpline.gov.in.'),
        },
      ],
    },
  ],
};
