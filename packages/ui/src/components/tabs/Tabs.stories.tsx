import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Tabs } from './Tabs';

export default { title: 'Components/Navigation/Tabs', component: Tabs } satisfies Meta<typeof Tabs>;

export const Two: StoryObj<typeof Tabs> = {
  args: {
    label: 'About this piece',
    panels: { Description: 'Woven on a pit loom.', Care: 'Dry clean only.' },
  },
};

export const MovedByArrowKey: StoryObj<typeof Tabs> = {
  ...Two,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('tab', { name: 'Description' }));
    await userEvent.keyboard('{ArrowLeft}');
    await expect(canvas.getByRole('tab', { name: 'Care' })).toHaveFocus();
    await expect(canvas.getByRole('tabpanel')).toHaveTextContent('Dry clean only.');
  },
};
