import type { Meta, StoryObj } from '@storybook/react-vite';
import { useArgs } from 'storybook/preview-api';
import { fn } from 'storybook/test';
import { QuantityStepper } from './QuantityStepper';

const meta = {
  title: 'Components/QuantityStepper',
  component: QuantityStepper,
  args: { label: 'Quantity to buy', value: 1, max: 5, onChange: fn(), onExceed: fn() },
  render: function Render(args) {
    const [, update] = useArgs();
    return <QuantityStepper {...args} onChange={(value) => update({ value })} />;
  },
} satisfies Meta<typeof QuantityStepper>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Pieces: Story = {};
export const AtTheLimit: Story = { args: { value: 5 } };
export const Metres: Story = { args: { unit: 'metre', value: 2.5, min: 1, step: 0.1, max: 12 } };
export const SoldOut: Story = { args: { max: 0, disabled: true } };
