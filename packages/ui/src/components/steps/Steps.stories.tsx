import type { Meta, StoryObj } from '@storybook/react-vite';
import { atWidth } from '../../stories/fixtures';
import { Steps } from './Steps';

const meta = {
  title: 'Components/Orders/Steps',
  component: Steps,
  decorators: [atWidth(560)],
  args: {
    label: 'Progress',
    steps: ['Processing', 'Packed', 'In transit', 'Delivered'],
    reached: 0,
  },
} satisfies Meta<typeof Steps>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Begun: Story = {};
export const OnTheWay: Story = { args: { reached: 2 } };
export const Finished: Story = { args: { reached: 3 } };
