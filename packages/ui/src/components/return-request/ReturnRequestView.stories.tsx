import type { Meta, StoryObj } from '@storybook/react-vite';
import { atWidth } from '../../stories/fixtures';
import { ReturnRequestView } from './ReturnRequestView';

const request = {
  kind: 'exchange',
  status: 'requested',
  reason: 'It is a little tight. Could I have L?',
  photos: [] as string[],
  reply: '',
} as const;

const meta = {
  title: 'Components/ReturnRequestView',
  component: ReturnRequestView,
  decorators: [atWidth(420)],
  args: { request, pieces: 'Block-print Kurta (M)' },
} satisfies Meta<typeof ReturnRequestView>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};
export const Declined: Story = {
  args: {
    request: { ...request, kind: 'return', status: 'declined', reply: 'It has been washed.' },
  },
};
