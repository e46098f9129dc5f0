import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconHeart, IconShoppingBag } from '../../icons';
import { IconButton } from './IconButton';

const meta = {
  title: 'Components/Navigation/IconButton',
  component: IconButton,
  args: { label: 'Cart', children: <IconShoppingBag /> },
} satisfies Meta<typeof IconButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};
export const WithCount: Story = { args: { count: 3 } };
export const LargeCount: Story = { args: { count: 120 } };
export const Pressed: Story = {
  args: { label: 'Wishlist', pressed: true, children: <IconHeart /> },
};
