import type { Meta, StoryObj } from '@storybook/react-vite';
import { Tabs } from './Tabs';

export default { title: 'Components/Tabs', component: Tabs } satisfies Meta<typeof Tabs>;

export const Two: StoryObj<typeof Tabs> = {
  args: {
    label: 'About this piece',
    panels: { Description: 'Woven on a pit loom.', Care: 'Dry clean only.' },
  },
};
