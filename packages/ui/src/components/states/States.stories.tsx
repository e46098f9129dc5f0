import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '@mantine/core';
import { fn } from 'storybook/test';
import { IconShoppingBag } from '../../icons';
import { EmptyState, ErrorState, FormError, LoadingState } from './States';

const meta = {
  title: 'Components/Feedback/States',
  component: EmptyState,
  args: { title: 'No products found.' },
} satisfies Meta<typeof EmptyState>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {};
export const EmptyWithAction: Story = {
  args: {
    title: 'Your cart is empty',
    icon: <IconShoppingBag size={30} />,
    children: <Button>Continue Shopping</Button>,
  },
};
export const Loading: Story = { render: () => <LoadingState /> };
export const Failed: Story = {
  render: () => <ErrorState message="The shop could not be reached." onRetry={fn()} />,
};
export const FormRefused: Story = { render: () => <FormError message="Out of Stock!" /> };
