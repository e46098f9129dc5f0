import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { useForm } from '../../hooks/use-form';
import { atWidth } from '../../stories/fixtures';
import { type AddressValues, BLANK_ADDRESS } from './address-values';
import { AddressFields } from './AddressFields';
import { CountryField } from './CountryField';
import type { AddressFormat } from './ForeignFields';

const meta: Meta<AddressValues> = {
  title: 'Components/Forms/AddressFields',
  decorators: [atWidth(480)],
  args: BLANK_ADDRESS,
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

const unitedStates = (): Promise<AddressFormat> =>
  Promise.resolve({
    city: { label: 'City', required: true },
    state: { label: 'State', required: true, regions: [{ code: 'NJ', name: 'New Jersey' }] },
    pincode: { label: 'ZIP code', required: true, example: '95014' },
  });

export const Abroad: StoryObj<AddressValues> = {
  render: function Render(values) {
    const form = useForm(values);
    return (
      <div className="stack">
        <CountryField
          {...form.field('country')}
          first={['US']}
          phone=""
          onChange={(address) => form.set(address)}
        />
        <AddressFields form={form} formatOf={unitedStates} />
      </div>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.selectOptions(canvas.getByLabelText('Country'), 'US');
    await expect(await canvas.findByLabelText('ZIP code')).toBeVisible();
    await expect(canvas.queryByLabelText('PIN code')).toBeNull();
  },
};

export const AbroadWithNoFormat: StoryObj<AddressValues> = { args: { country: 'AU' } };
