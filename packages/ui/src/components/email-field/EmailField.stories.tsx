import { say } from '@pallu/messages';
import { INVALID_EMAIL } from '@pallu/rules';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { atWidth } from '../../stories/fixtures';
import { EmailField } from './EmailField';

export default {
  title: 'Components/Forms/EmailField',
  component: EmailField,
  decorators: [atWidth(360)],
  args: { value: '' },
  render: function Render(args) {
    const [value, setValue] = useState(args.value);
    return (
      <EmailField {...args} value={value} onChange={(event) => setValue(event.target.value)} />
    );
  },
} satisfies Meta<typeof EmailField>;

type Story = StoryObj<typeof EmailField>;

export const Empty: Story = {};
export const Optional: Story = { args: { optional: true } };
export const Invalid: Story = { args: { value: 'shopper@example', error: say(INVALID_EMAIL) } };
