import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { useForm } from '../../hooks/use-form';
import { atWidth } from '../../stories/fixtures';
import { BusinessFields, type BusinessValues, NO_BUSINESS } from './BusinessFields';
import { InvoiceFields } from './InvoiceFields';

const meta: Meta<BusinessValues> = {
  title: 'Components/Forms/BusinessFields',
  decorators: [atWidth(480)],
  args: NO_BUSINESS,
  render: function Render(values) {
    return (
      <div className="stack">
        <BusinessFields form={useForm(values)} />
      </div>
    );
  },
};

export default meta;

export const Empty: StoryObj<BusinessValues> = {};

export const Filled: StoryObj<BusinessValues> = {
  args: {
    businessName: 'Demo Boutique',
    gstin: '29DEMOX0000D1ZP',
    billingAddress: '4 Market Road, Mysuru',
  },
};

export const FoldedAtCheckout: StoryObj<BusinessValues> = {
  render: function Render(values) {
    return <InvoiceFields form={useForm(values)} />;
  },
};
export const GstinNamesItsState: StoryObj<BusinessValues> = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('GSTIN'), '29demox0000d1zp');
    await expect(canvas.getByText('Registered in Karnataka.')).toBeVisible();
  },
};
