import { TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { atWidth } from '../../stories/fixtures';
import { Choice } from './Choice';

const meta = {
  title: 'Components/Forms/Choice',
  component: Choice,
  decorators: [atWidth(480)],
  args: {
    type: 'radio',
    label: 'Cash on delivery',
    description: 'Pay when the parcel reaches you.',
    aside: '+ ₹49.00',
    checked: false,
    onChange: fn(),
  },
} satisfies Meta<typeof Choice>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NotChosen: Story = {};
export const Chosen: Story = { args: { checked: true } };
export const Unavailable: Story = {
  args: { disabled: true, description: 'For orders up to ₹5,000.00.' },
};
export const OpensWhenTicked: Story = {
  args: {
    type: 'checkbox',
    label: 'Blouse stitching',
    description: 'Adds 5 days.',
    aside: '+ ₹850.00',
  },
  render: function Render(args) {
    const [checked, setChecked] = useState(args.checked);
    return (
      <Choice {...args} checked={checked} onChange={() => setChecked(!checked)}>
        <TextInput label="Bust (inches)" p="md" pt={0} />
      </Choice>
    );
  },
  async play({ canvas, userEvent }) {
    await expect(canvas.queryByRole('textbox')).toBeNull();
    await userEvent.click(canvas.getByText('Adds 5 days.'));
    await expect(canvas.getByRole('textbox')).toBeVisible();
  },
};
