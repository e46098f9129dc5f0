import type { Meta, StoryObj } from '@storybook/react-vite';
import { TempleBorder } from './TempleBorder';

const meta = { title: 'Components/Content/TempleBorder', component: TempleBorder } satisfies Meta<
  typeof TempleBorder
>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Divider: Story = {};
