import type { Meta, StoryObj } from '@storybook/react-vite';
import { StockTag } from './StockTag';

const meta = { title: 'Components/Products/StockTag', component: StockTag } satisfies Meta<
  typeof StockTag
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NoneLeft: Story = { args: { stock: 0 } };
export const OneLeft: Story = { args: { stock: 1 } };
export const FiveLeft: Story = { args: { stock: 5 } };
export const SixLeftShowsNothing: Story = { args: { stock: 6 } };
