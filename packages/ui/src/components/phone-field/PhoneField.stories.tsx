import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { atWidth } from '../../stories/fixtures';
import { PhoneField } from './PhoneField';

export default {
  title: 'Components/Forms/PhoneField',
  component: PhoneField,
  decorators: [atWidth(360)],
  args: { label: 'Phone', value: '' },
  render: function Render(args) {
    const [value, setValue] = useState(args.value);
    return (
      <PhoneField {...args} value={value} onChange={(event) => setValue(event.target.value)} />
    );
  },
} satisfies Meta<typeof PhoneField>;

export const Empty: StoryObj<typeof PhoneField> = {};
export const TooShort: StoryObj<typeof PhoneField> = {
  args: { value: '98765', error: 'Please enter a 10-digit mobile number.' },
};

export const PastedWithCountryCode: StoryObj<typeof PhoneField> = {
  async play({ canvas, userEvent }) {
    const field = canvas.getByLabelText('Phone');
    await userEvent.click(field);
    await userEvent.paste('+91 98765 43210');
    await userEvent.keyboard('7');
    await expect(field).toHaveValue('9876543210');
  },
};

export const TypedWithCountryCode: StoryObj<typeof PhoneField> = {
  async play({ canvas, userEvent }) {
    const field = canvas.getByLabelText('Phone');
    await userEvent.type(field, '91 98765 43210');
    await expect(field).toHaveValue('9876543210');
  },
};
