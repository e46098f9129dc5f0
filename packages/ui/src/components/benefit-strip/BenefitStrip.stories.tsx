import type { Meta, StoryObj } from '@storybook/react-vite';
import { BenefitStrip } from './BenefitStrip';

export default { title: 'Components/Content/BenefitStrip', component: BenefitStrip } satisfies Meta<
  typeof BenefitStrip
>;

type Story = StoryObj<typeof BenefitStrip>;

export const Three: Story = {
  args: {
    benefits: [
      { icon: 'delivery', title: 'Free Shipping', detail: 'for all orders over ₹1,000' },
      { icon: 'returns', title: 'Easy returns', detail: 'within seven days' },
      { icon: 'heart', title: 'Handwoven', detail: 'one piece at a time' },
    ],
  },
};

export const One: Story = { args: { benefits: Three.args?.benefits?.slice(0, 1) } };
