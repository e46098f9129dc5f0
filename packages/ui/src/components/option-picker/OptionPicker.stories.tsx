import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { CLOTHS } from '../../stories/fixtures';
import { OptionPicker } from './OptionPicker';

export default {
  title: 'Components/Products/OptionPicker',
  component: OptionPicker,
} satisfies Meta<typeof OptionPicker>;

type Story = StoryObj<typeof OptionPicker>;

export const Sizes: Story = {
  args: {
    name: 'size',
    label: 'Size',
    chosen: 'S',
    onChoose: fn(),
    values: [
      { value: 'S' },
      { value: 'M', soldOut: 'here' },
      { value: 'L', soldOut: 'everywhere' },
    ],
  },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('radio', { name: /^L/ })).toBeDisabled();
    await userEvent.click(canvas.getByRole('radio', { name: /^M/ }));
    await expect(args.onChoose).toHaveBeenCalledWith('M');
  },
};

export const ColoursNotChosen: Story = {
  args: {
    name: 'colour',
    label: 'Colour',
    fault: 'Please choose your colour.',
    onChoose: fn(),
    values: [
      { value: 'Red', image: CLOTHS[0] },
      { value: 'Teal', image: CLOTHS[1] },
    ],
  },
};
