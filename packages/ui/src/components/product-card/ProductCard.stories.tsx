import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atWidth, LONG_NAME, plainLink, SAREE } from '../../stories/fixtures';
import { ProductCard } from './ProductCard';

const meta = {
  title: 'Components/Products/ProductCard',
  component: ProductCard,
  decorators: [atWidth(260)],
  args: {
    product: SAREE,
    eyebrow: 'Silk',
    sizes: '260px',
    renderLink: plainLink,
    onToggleWish: fn(),
  },
} satisfies Meta<typeof ProductCard>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};
export const SixInStock: Story = { args: { detailed: true } };
export const FiveInStock: Story = { args: { detailed: true, product: { ...SAREE, stock: 5 } } };
export const OneInStock: Story = { args: { detailed: true, product: { ...SAREE, stock: 1 } } };
export const OutOfStock: Story = { args: { product: { ...SAREE, stock: 0 } } };
export const OnHold: Story = { args: { product: { ...SAREE, stock: 0, held: 1 } } };
export const SoldInALot: Story = { args: { inLot: true, product: { ...SAREE, stock: 0 } } };
export const OnSale: Story = { args: { product: { ...SAREE, listPrice: 18000 } } };
export const Wished: Story = { args: { wished: true } };
export const WithQuickAdd: Story = { args: { onQuickAdd: fn() } };
export const ByTheMetre: Story = {
  args: {
    product: { ...SAREE, name: 'Indigo Dabu Cotton', unit: 'metre', price: 349, stock: 18.5 },
  },
};
export const SeveralPrices: Story = {
  args: { product: { ...SAREE, highestPrice: 15200 } },
};
export const LongName: Story = {
  args: {
    product: {
      ...SAREE,
      name: LONG_NAME,
    },
  },
};
export const Hindi: Story = { args: { product: { ...SAREE, name: 'बनारसी कतान रेशमी साड़ी' } } };
export const Tamil: Story = { args: { product: { ...SAREE, name: 'காஞ்சிபுரம் பட்டுப் புடவை' } } };
export const Costly: Story = { args: { product: { ...SAREE, price: 125000, listPrice: 150000 } } };
export const InDollars: Story = { args: { currency: { code: 'USD', rate: 0.0112 } } };
export const MissingPicture: Story = {
  args: { product: { ...SAREE, image: '', extraImages: [] } },
};

export const HeartTapped: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Wishlist/, pressed: false }));
    await expect(args.onToggleWish).toHaveBeenCalledOnce();
  },
};
