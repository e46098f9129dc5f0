import type { Meta, StoryObj } from '@storybook/react-vite';
import { atWidth } from '../../stories/fixtures';
import { Countdown } from './Countdown';

const meta = {
  title: 'Components/Products/Countdown',
  component: Countdown,
  decorators: [atWidth(360)],
  args: { until: Date.now() + 93_784_000 },
} satisfies Meta<typeof Countdown>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Running: Story = {};
export const Over: Story = { args: { until: 1 } };
export const NotKnownYet: Story = { args: { until: undefined } };
