import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atWidth } from '../../stories/fixtures';
import { PriceField } from './PriceField';

export default {
  title: 'Components/Forms/PriceField',
  component: PriceField,
  decorators: [atWidth(160)],
  args: { label: 'Highest price', resting: '', onApply: fn() },
} satisfies Meta<typeof PriceField>;
type Story = StoryObj<typeof PriceField>;

export const Applied: Story = { args: { applied: 5000 } };
export const TypedWithAComma: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox'), '2,500{Enter}');
    await expect(args.onApply).toHaveBeenLastCalledWith(2500);
  },
};
