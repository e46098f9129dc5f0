import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { PauseButton } from './PauseButton';

const meta = {
  title: 'Components/Content/PauseButton',
  component: PauseButton,
  args: { subject: 'banners' },
} satisfies Meta<typeof PauseButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Playing: Story = { args: { rotation: { paused: false, togglePaused: fn() } } };
export const Paused: Story = { args: { rotation: { paused: true, togglePaused: fn() } } };
