import { msg } from '@pallu/messages';
import type { Section } from './sections';

/** On the Developers page. */
export const STOREFRONTS_SECTION: Pick<Section, 'groups'> = {
  groups: [
    {
      title: msg('Your other websites'),
      description: msg('Any website can show your products. Only these can also take orders.'),
      fields: [
        {
          path: 'storefronts.origins',
          label: msg('Links, one on each line'),
          kind: 'links',
        },
      ],
    },
  ],
};
