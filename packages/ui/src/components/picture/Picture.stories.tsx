import type { Meta, StoryObj } from '@storybook/react-vite';
import { atWidth, CLOTHS } from '../../stories/fixtures';
import { Picture } from './Picture';

const meta = {
  title: 'Components/Products/Picture',
  component: Picture,
  decorators: [atWidth(240)],
  args: { src: CLOTHS[0], alt: 'A red saree', sizes: '240px' },
} satisfies Meta<typeof Picture>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Portrait: Story = {};
export const Square: Story = { args: { ratio: '1' } };
export const Missing: Story = { args: { src: '' } };
export const Broken: Story = { args: { src: 'data:image/png;base64,' } };
