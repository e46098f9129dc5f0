import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { useState } from 'react';
import {
  Chips,
  Choices,
  CopyField,
  FileDrop,
  FilePickButton,
  LanguageChoice,
  MoneyInput,
  UploadProgress,
  WhatsAppButton,
  WorkProgress,
} from '.';

/** A tap is quicker than typing, so offer the choices wherever there are only a few. */
export default { title: 'Back office kit/Inputs' } satisfies Meta;

/** Chips choose one of a few. For more than about six, use a select. */
export const OneOfAFew: StoryObj<typeof Chips<string>> = {
  args: { label: 'Paid by', options: { upi: 'UPI', cash: 'Cash', cod: 'COD' }, wraps: false },
  render: function Render(args) {
    const [value, setValue] = useState('upi');
    return <Chips {...args} value={value} onChange={setValue} />;
  },
};

/** Choices choose any number of a few. */
export const SeveralOfAFew: StoryObj<typeof Choices> = {
  args: { label: 'Sizes', options: ['S', 'M', 'L'].map((value) => ({ value, label: value })) },
  render: function Render(args) {
    const [values, setValues] = useState(['M']);
    return <Choices {...args} values={values} onChange={setValues} />;
  },
};

/** MoneyInput is for every amount. It accepts a pasted "₹1,299". */
export const Money: StoryObj<typeof MoneyInput> = {
  args: { label: 'Price', defaultValue: '1,299', error: '' },
  render: (args) => <MoneyInput {...args} />,
};

/** CopyField is for a link that she must paste somewhere else. */
export const ToCopy: StoryObj<typeof CopyField> = {
  args: { label: 'Link to the order', value: 'https://shop.example/order' },
  render: (args) => <CopyField {...args} />,
};

/** WhatsAppButton opens a chat with the message written. She still sends it herself. */
export const ToWhatsApp: StoryObj<typeof WhatsAppButton> = {
  args: { children: 'Send on WhatsApp', phone: '', message: 'Your order is packed.' },
  render: (args) => <WhatsAppButton {...args} />,
};

/** FileDrop is for pictures, and FilePickButton for one document. */
export const Files: StoryObj = {
  render: () => (
    <div className="stack">
      <FileDrop label="Pictures" onDrop={fn()} />
      <FilePickButton accept=".csv" busy={false} onPick={fn()}>
        Choose the COD report
      </FilePickButton>
    </div>
  ),
};

/** UploadProgress follows one file, and WorkProgress a job of many steps. */
export const Progress: StoryObj<typeof WorkProgress> = {
  args: { label: 'Photos', done: 12, total: 40 },
  render: (args) => (
    <div className="stack">
      <UploadProgress sent={args.done / args.total} />
      <WorkProgress {...args} />
    </div>
  ),
};

/** LanguageChoice is offered wherever someone may be stuck in a language that she cannot read. */
export const Language: StoryObj = { render: () => <LanguageChoice onChoose={fn()} /> };
