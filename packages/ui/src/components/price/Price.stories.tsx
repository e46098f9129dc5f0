import type { Meta, StoryObj } from '@storybook/react-vite';
import { Price } from './Price';

const meta = {
  title: 'Components/Products/Price',
  component: Price,
  args: { amount: 2450 },
} satisfies Meta<typeof Price>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};
export const OnSale: Story = { args: { listPrice: 3200 } };
export const Lakhs: Story = { args: { amount: 125000 } };
export const ByTheMetre: Story = { args: { amount: 349, unit: 'metre' } };
export const From: Story = { args: { from: true } };
export const InPounds: Story = { args: { currency: { code: 'GBP', rate: 0.0084 } } };
