import type { Meta, StoryObj } from '@storybook/react-vite';
import { Tag } from './Tag';

const meta = {
  title: 'Components/Feedback/Tag',
  component: Tag,
  args: { children: 'Refunded' },
} satisfies Meta<typeof Tag>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Neutral: Story = {};
export const Good: Story = { args: { tone: 'good', children: 'Delivered' } };
export const Warning: Story = { args: { tone: 'warning', children: 'Processing' } };
export const Bad: Story = { args: { tone: 'bad', children: 'Cancelled' } };
export const Info: Story = { args: { tone: 'info', children: 'In transit' } };
