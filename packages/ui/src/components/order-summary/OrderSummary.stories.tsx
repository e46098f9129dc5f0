import type { Meta, StoryObj } from '@storybook/react-vite';
import { atWidth } from '../../stories/fixtures';
import { OrderSummary } from './OrderSummary';

const meta = {
  title: 'Components/Orders/OrderSummary',
  component: OrderSummary,
  decorators: [atWidth(380)],
} satisfies Meta<typeof OrderSummary>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Loading: Story = {};
export const WithShipping: Story = {
  args: { totals: { subtotal: 872.5, discount: 0, shipping: 99, tax: 0, total: 971.5 } },
};
export const TaxIncluded: Story = {
  args: {
    taxIncluded: true,
    totals: { subtotal: 125000, discount: 0, shipping: 0, tax: 5952.38, total: 125000 },
  },
};
export const Discounted: Story = {
  args: { totals: { subtotal: 2997, discount: 100, shipping: 0, tax: 0, total: 2897 } },
};
export const NearAnOffer: Story = {
  args: {
    totals: {
      ...{ subtotal: 2400, discount: 0, shipping: 0, tax: 0, total: 2400 },
      offers: [{ text: 'Pongal: add 1 more to get any 3 for ₹2,999.' }],
    },
  },
};
