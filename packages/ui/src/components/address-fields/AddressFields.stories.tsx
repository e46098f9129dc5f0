import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { useForm } from '../../hooks/use-form';
import { atWidth } from '../../stories/fixtures';
import { AddressFields, type AddressValues } from './AddressFields';

const meta: Meta<AddressValues> = {
  title: 'Components/AddressFields',
  decorators: [atWidth(480)],
  args: { line1: '', line2: '', pincode: '', city: '', state: '' },
  render: function Render(values) {
    return <AddressFields form={useForm(values)} />;
  },
};
export default meta;

export const Empty: StoryObj<AddressValues> = {};
export const PinCodeOfAnotherState: StoryObj<AddressValues> = {
  args: { line1: '12 Temple Street', pincode: '560 001', city: 'Bengaluru', state: 'Kerala' },
};

export const PinCodeSuggestsTheState: StoryObj<AddressValues> = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('PIN code'), '194101');
    await expect(canvas.getByLabelText('State')).toHaveValue('Ladakh');
  },
};

export const PinCodeFillsTheCity: StoryObj<AddressValues> = {
  render: function Render(values) {
    const place = { city: 'Mysuru', state: 'Karnataka' };
    return <AddressFields form={useForm(values)} lookUp={() => Promise.resolve(place)} />;
  },
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('PIN code'), '570001');
    await waitFor(() => expect(canvas.getByLabelText('City')).toHaveValue('Mysuru'));
  },
};
