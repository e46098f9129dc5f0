import { IconWorld } from '@tabler/icons-react';
import type { Section } from './sections';

export const ZONES_SECTION: Section = {
  title: 'Zones and abroad',
  summary: 'Prices by place, collection, and export papers',
  icon: IconWorld,
  tucked: 'zones',
  groups: [
    {
      title: 'Collection in person',
      fields: [
        {
          path: 'shipping.collectAt',
          label: 'Where and when',
          kind: 'lines',
          hint: 'Left empty, checkout does not offer it.',
        },
      ],
    },
    {
      title: 'Export papers',
      description:
        'Only for sending abroad. Under GST, an export without a letter of undertaking bears IGST, which you pay and claim back.',
      fields: [
        { path: 'legal.iec', label: 'Importer Exporter Code' },
        { path: 'legal.lut', label: 'Letter of undertaking (its ARN)' },
        {
          path: 'legal.lutUntil',
          label: 'Its last day',
          kind: 'date',
          hint: 'Usually 31 March. Later exports bear IGST until you add the next letter.',
          shownWhen: (values) => values['legal.lut'] !== '',
        },
        {
          path: 'tax.igstInExportValue',
          label: 'Count that IGST in the invoice value of the GST files',
          kind: 'switch',
          hint: 'Ask your accountant.',
          shownWhen: (values) => values['legal.iec'] !== '' && values['legal.lut'] === '',
        },
      ],
    },
  ],
};
