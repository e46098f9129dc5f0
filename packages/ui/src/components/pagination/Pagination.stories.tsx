import type { Meta, StoryObj } from '@storybook/react-vite';
import { useArgs } from 'storybook/preview-api';
import { fn } from 'storybook/test';
import { Pagination } from './Pagination';

const meta = {
  title: 'Components/Navigation/Pagination',
  component: Pagination,
  args: { page: 1, pageCount: 3, onChange: fn() },
  render: function Render(args) {
    const [, update] = useArgs();
    return <Pagination {...args} onChange={(page) => update({ page })} />;
  },
} satisfies Meta<typeof Pagination>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FewPages: Story = {};
export const ManyPages: Story = { args: { page: 20, pageCount: 200 } };
export const LastPage: Story = { args: { page: 200, pageCount: 200 } };
