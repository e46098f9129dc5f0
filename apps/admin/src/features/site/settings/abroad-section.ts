import { msg } from '@pallu/messages';
import { IconWorld } from '@tabler/icons-react';
import type { Section } from './sections';

export const ZONES_SECTION: Section = {
  title: msg('Zones and abroad'),
  summary: msg('Prices by place, collection, and export papers'),
  icon: IconWorld,
  tucked: 'zones',
  groups: [
    {
      title: msg('Collection in person'),
      fields: [
        {
          path: 'shipping.collectAt',
          label: msg('Where and when'),
          kind: 'lines',
          hint: msg('Left empty, checkout does not offer it.'),
        },
      ],
    },
    {
      title: msg('Export papers'),
      description: msg(
        'Only for sending abroad. Under GST, you pay IGST on an export and claim it back, unless you have a letter of undertaking (LUT).',
      ),
      fields: [
        { path: 'legal.iec', label: msg('Importer Exporter Code') },
        { path: 'legal.lut', label: msg('Letter of undertaking (its ARN)') },
        {
          path: 'legal.lutUntil',
          label: msg('Its last day'),
          kind: 'date',
          hint: msg(
            'Usually 31 March. After that, you pay IGST on exports until you add the next letter.',
          ),
          shownWhen: (values) => values['legal.lut'] !== '',
        },
        {
          path: 'tax.igstInExportValue',
          label: msg('Count that IGST in the invoice value of the GST files'),
          kind: 'switch',
          hint: msg('Ask your accountant.'),
          shownWhen: (values) => values['legal.iec'] !== '' && values['legal.lut'] === '',
        },
      ],
    },
  ],
};
