import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { atWidth } from '../../stories/fixtures';
import { PhoneField } from './PhoneField';

export default {
  title: 'Components/PhoneField',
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
