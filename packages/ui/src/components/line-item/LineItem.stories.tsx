import type { Meta, StoryObj } from '@storybook/react-vite';
import { atWidth, LONG_NAME, SAREE } from '../../stories/fixtures';
import { LineItem } from './LineItem';

const meta = {
  title: 'Components/Orders/LineItem',
  component: LineItem,
  decorators: [atWidth(640)],
  args: { image: SAREE.image, name: SAREE.name, notes: [], amount: '₹14,500.00' },
} satisfies Meta<typeof LineItem>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};
export const WithAddOns: Story = {
  args: {
    notes: ['+ Fall and pico, ₹150.00', '+ Blouse stitching, ₹850.00 (Bust 36, Waist 30)'],
    amount: '₹15,500.00',
  },
};
export const CutLength: Story = {
  args: {
    name: 'Indigo Dabu Cotton',
    notes: ['2.5 m × ₹349.00'],
    amount: '₹872.50',
    compact: true,
  },
};
export const LongNameAndNoPicture: Story = {
  args: { name: LONG_NAME, image: '', amount: '₹1,25,000.00' },
};
