import type { Meta, StoryObj } from '@storybook/react-vite';
import { AnnouncementBar } from './AnnouncementBar';

const meta = {
  title: 'Components/Content/AnnouncementBar',
  component: AnnouncementBar,
  args: { messages: ['Free shipping above ₹1,000', 'New handlooms every Friday'] },
} satisfies Meta<typeof AnnouncementBar>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Rotating: Story = {};
export const OneMessage: Story = { args: { messages: ['Cash on delivery across India'] } };
