import type { Meta, StoryObj } from '@storybook/react-vite';
import { atWidth } from '../../stories/fixtures';
import { BarChart } from './BarChart';

const week = (amounts: number[]): Parameters<typeof BarChart>[0]['bars'] =>
  amounts.map((now, day) => ({
    label: `${day + 1} Dec`,
    now,
    before: amounts.at(-day - 1) ?? 0,
    description: `${day + 1} Dec: ₹${now} (demo figures)`,
  }));

const meta = {
  title: 'Components/Content/BarChart',
  component: BarChart,
  decorators: [atWidth(560)],
  args: {
    label: 'Sales by day',
    bars: week([4200, 0, 12_500, 7800, 3100, 15_900, 6400]),
    formatMark: (value) => `₹${value}`,
  },
} satisfies Meta<typeof BarChart>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Week: Story = {};
export const WithReturns: Story = { args: { bars: week([4200, -2600, 9000, 0, 3100]) } };
export const Empty: Story = { args: { bars: week([0, 0, 0, 0, 0]) } };
