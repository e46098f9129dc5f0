import type { Meta, StoryObj } from '@storybook/react-vite';
import { DeliveryTerms } from './DeliveryTerms';

export default {
  title: 'Components/Orders/DeliveryTerms',
  component: DeliveryTerms,
  args: { expectedOn: '2027-01-12', note: 'Any duty is paid on delivery.', byQuote: false },
} satisfies Meta<typeof DeliveryTerms>;
type Story = StoryObj<typeof DeliveryTerms>;

export const WithNote: Story = {};
export const PricedByHand: Story = { args: { expectedOn: null, note: '', byQuote: true } };
