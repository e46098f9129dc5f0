import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { QuantityStepper } from './QuantityStepper';

const meta = {
  title: 'Components/Products/QuantityStepper',
  component: QuantityStepper,
  args: { label: 'Quantity to buy', value: 1, max: 5, onChange: fn(), onExceed: fn() },
  render: function Render(args) {
    const [value, setValue] = useState<number>();
    return <QuantityStepper {...args} value={value ?? args.value} onChange={setValue} />;
  },
} satisfies Meta<typeof QuantityStepper>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Pieces: Story = {};
export const SoldOut: Story = { args: { max: 0, disabled: true } };

export const AtTheLimit: Story = {
  args: { value: 5 },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Increase' }));
    await expect(args.onExceed).toHaveBeenCalledOnce();
    await expect(canvas.getByRole('textbox')).toHaveValue('5');
  },
};

export const Metres: Story = {
  args: { unit: 'metre', value: 1.1, min: 1, step: 0.1, max: 12 },
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole('textbox');
    await userEvent.click(canvas.getByRole('button', { name: 'Increase' }));
    await expect(field).toHaveValue('1.2');
    await userEvent.tripleClick(field);
    await userEvent.keyboard('2,54{Enter}');
    await expect(canvas.getByRole('alert')).toHaveTextContent('in steps of 0.1 m');
    await userEvent.tripleClick(field);
    await userEvent.keyboard('2,5{Enter}');
    await expect(field).toHaveValue('2.5');
  },
};

export const EndOfTheBolt: Story = {
  args: { unit: 'metre', value: 3, min: 1, step: 0.5, max: 3.3 },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Increase' }));
    await expect(canvas.getByRole('textbox')).toHaveValue('3.3');
    await expect(args.onExceed).not.toHaveBeenCalled();
    await userEvent.click(canvas.getByRole('button', { name: 'Decrease' }));
    await expect(canvas.getByRole('textbox')).toHaveValue('3');
  },
};
