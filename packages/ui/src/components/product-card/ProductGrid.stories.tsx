import type { Meta, StoryObj } from '@storybook/react-vite';
import { CLOTHS, plainLink, SAREE } from '../../stories/fixtures';
import { ProductCard } from './ProductCard';
import { ProductGrid, ProductGridSkeleton } from './ProductGrid';

const meta = {
  title: 'Components/Products/ProductGrid',
  component: ProductGrid,
  args: {
    children: [...CLOTHS, ...CLOTHS].map((image, index) => (
      <ProductCard
        key={index}
        product={{ ...SAREE, image }}
        eyebrow="Silk"
        sizes="25vw"
        renderLink={plainLink}
      />
    )),
  },
} satisfies Meta<typeof ProductGrid>;
export default meta;
type Story = StoryObj<typeof meta>;

export const FourColumns: Story = {};
export const BesideFilters: Story = { args: { columns: 3 } };
export const Loading: Story = {
  render: () => <ProductGridSkeleton count={8} label="Loading products..." />,
};
