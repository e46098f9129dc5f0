import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { atWidth } from '../../stories/fixtures';
import { PasswordField } from './PasswordField';

export default {
  title: 'Components/Forms/PasswordField',
  component: PasswordField,
  decorators: [atWidth(360)],
  args: { label: 'Password', purpose: 'new', value: '' },
  render: function Render(args) {
    const [value, setValue] = useState(args.value);
    return (
      <PasswordField {...args} value={value} onChange={(event) => setValue(event.target.value)} />
    );
  },
} satisfies Meta<typeof PasswordField>;

export const Empty: StoryObj<typeof PasswordField> = {};
export const TooShort: StoryObj<typeof PasswordField> = {
  args: { value: 'silk', error: 'Use at least 8 characters.' },
};

export const Revealed: StoryObj<typeof PasswordField> = {
  args: { value: 'six yards of silk' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Show what I typed' }));
    await expect(canvas.getByLabelText('Password')).toHaveAttribute('type', 'text');
  },
};
