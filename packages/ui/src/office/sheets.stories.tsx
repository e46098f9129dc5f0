import { Button } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { ConfirmProvider, FormDialog, MoneyInput, QuestionSheet, Sheet, SheetButtons } from '.';
import { useForm } from '../hooks/use-form';

/** A sheet is for one short job that returns to the same page. Anything longer gets a page of its own. */
export default {
  title: 'Back office kit/Sheets',
  parameters: { docs: { story: { inline: false, height: '360px' } } },
} satisfies Meta;

/** SheetButtons stay in view while it scrolls, and can say what saving will do. */
export const Plain: StoryObj<typeof Sheet> = {
  args: { title: 'Ship the parcel', tall: false, onClose: fn() },
  render: (args) => (
    <Sheet {...args}>
      <SheetButtons outcome="The customer will get a message.">
        <Button>Mark as shipped</Button>
      </SheetButtons>
    </Sheet>
  ),
};

/** Ask only before what cannot be undone. The button names the action, and never says "Yes". */
export const Question: StoryObj<typeof QuestionSheet> = {
  args: {
    question: {
      title: 'Delete this coupon?',
      message: 'Earlier orders are not changed.',
      action: 'Delete',
    },
    onAnswer: fn(),
  },
  render: (args) => <QuestionSheet {...args} />,
};

/** FormDialog is for a few fields. It asks before it throws away what she has typed. */
export const ShortForm: StoryObj = {
  render: function Render() {
    const draft = useForm({ amount: '' });
    return (
      <ConfirmProvider>
        <FormDialog
          title="Record a payment"
          action="Save"
          draft={draft}
          save={() => Promise.resolve()}
          onClose={fn()}
        >
          <MoneyInput label="Amount" {...draft.field('amount')} />
        </FormDialog>
      </ConfirmProvider>
    );
  },
};

export const ShortFormLeftUnsaved: StoryObj = {
  ...ShortForm,
  tags: ['!autodocs'],
  async play({ userEvent }) {
    await userEvent.type(await screen.findByLabelText('Amount'), '500');
    await userEvent.keyboard('{Escape}');
    await expect(await screen.findAllByRole('dialog')).toHaveLength(2);
  },
};
