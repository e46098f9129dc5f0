import { t } from '@pallu/messages';
import type { Product } from '@pallu/sdk';
import { ProductCard, toast } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCart } from '../../data/cart';
import { useAisle } from '../../data/catalogue';
import { useCurrency } from '../../data/currency';
import { productPath } from '../../data/paths';
import { PICTURE_SIZES } from '../../data/picture-sizes';
import { useWishlist } from '../../data/wishlist';

interface ProductTileProps {
  product: Product;
  eager?: boolean;
  /** In place of the fabric. */
  eyebrow?: string;
  /** As in search results: the category, rating and stock. */
  detailed?: boolean;
  inLot?: boolean;
  children?: ReactNode;
}

/** A product's card, wired to its page, the cart, the wishlist and the chosen currency. */
export function ProductTile({
  product,
  detailed,
  eyebrow,
  ...card
}: ProductTileProps): ReactElement {
  const { currency } = useCurrency();
  const cart = useCart();
  const wishlist = useWishlist();
  const category = useAisle(product.category)?.title ?? product.category;
  // "Pure silk with zari" is too long for a phone's card.
  const [fabric] = product.details.fabric.split(/,| with /);
  const [variant] = product.variants;
  // A size or a length is chosen on the product's own page.
  const needsNoChoice = product.variants.length === 1 && product.unit === 'piece';

  async function quickAdd(): Promise<void> {
    if (!variant) return;
    if (cart.roomFor(variant) < 1) toast.error(t('You’ve reached the max stock limit!'));
    else if (await cart.add(product, variant, 1)) toast.success(t('Added to cart'));
  }

  return (
    <ProductCard
      {...card}
      product={product}
      detailed={detailed}
      eyebrow={eyebrow ?? ((!detailed && fabric) || category)}
      sizes={PICTURE_SIZES.card}
      currency={currency}
      renderLink={(props) => <Link to={productPath(product.slug)} state={{ product }} {...props} />}
      wished={wishlist.ids.includes(product._id)}
      onToggleWish={() => void wishlist.toggle(product._id)}
      onQuickAdd={needsNoChoice && product.stock > 0 ? () => void quickAdd() : undefined}
    />
  );
}
