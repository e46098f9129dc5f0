import { COLOURS } from '@pallu/rules';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atWidth } from '../../stories/fixtures';
import { Swatches } from './Swatches';

const meta = {
  title: 'Components/Products/Swatches',
  component: Swatches,
  decorators: [atWidth(328)],
  args: { colours: COLOURS.map(({ name }) => name), chosen: undefined, onChoose: fn() },
} satisfies Meta<typeof Swatches>;
export default meta;
type Story = StoryObj<typeof meta>;

export const All: Story = {};
export const TheSellersOwnName: Story = { args: { colours: ['red', 'onion pink'] } };
export const OneChosen: Story = {
  args: { chosen: 'teal' },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Red' }));
    await expect(args.onChoose).toHaveBeenLastCalledWith('red');
    await userEvent.click(canvas.getByRole('button', { name: 'Teal', pressed: true }));
    await expect(args.onChoose).toHaveBeenLastCalledWith(undefined);
  },
};
