import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { atWidth } from '../../stories/fixtures';
import { RadioChoices } from './RadioChoices';

const KINDS = { exchange: 'Exchange it', return: 'Return it for a refund' };

export default {
  title: 'Components/Forms/RadioChoices',
  decorators: [atWidth(420)],
  render: function Render() {
    const [kind, setKind] = useState<keyof typeof KINDS>('exchange');
    return (
      <RadioChoices
        label="What you would like"
        name="kind"
        options={KINDS}
        value={kind}
        onChange={setKind}
      />
    );
  },
} satisfies Meta;

export const FirstChosen: StoryObj = {};
export const AnotherChosen: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByLabelText(KINDS.return));
    await expect(canvas.getByRole('radio', { checked: true })).toHaveAccessibleName(KINDS.return);
  },
};
