import type { Meta, StoryObj } from '@storybook/react-vite';
import { atWidth, CLOTHS } from '../../stories/fixtures';
import { ReturnRequestView } from './ReturnRequestView';

const request = {
  kind: 'exchange',
  status: 'requested',
  reason: 'It is a little tight. Could I have L?',
  photos: [] as string[],
  reply: '',
} as const;

const meta = {
  title: 'Components/Orders/ReturnRequestView',
  component: ReturnRequestView,
  decorators: [atWidth(420)],
  args: { request, pieces: 'Block-print Kurta (M)' },
} satisfies Meta<typeof ReturnRequestView>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {};
export const WithPhotos: Story = { args: { request: { ...request, photos: CLOTHS.slice(0, 2) } } };
export const Accepted: Story = {
  args: { request: { ...request, status: 'accepted', reply: 'Please post it to us.' } },
};
export const ReceivedBack: Story = { args: { request: { ...request, status: 'completed' } } };
export const Withdrawn: Story = { args: { request: { ...request, status: 'withdrawn' } } };
export const Declined: Story = {
  args: {
    request: { ...request, kind: 'return', status: 'declined', reply: 'It has been washed.' },
  },
};
