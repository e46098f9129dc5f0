import { t } from '@pallu/messages';
import { type DisplayCurrency, formatQuantity, stockState, type Unit } from '@pallu/rules';
import { type ReactElement, type ReactNode, useState } from 'react';
import { IconHeart, IconShoppingBagPlus } from '../../icons';
import { IconButton } from '../icon-button/IconButton';
import { Picture } from '../picture/Picture';
import { Price } from '../price/Price';
import { RatingStars } from '../rating-stars/RatingStars';
import { StockTag } from '../tag/StockTag';
import { Tag } from '../tag/Tag';
import classes from './ProductCard.module.css';

interface CardProduct {
  name: string;
  image: string;
  extraImages: readonly string[];
  price: number;
  listPrice: number | null;
  unit: Unit;
  stock: number;
  stockCounted: boolean;
  /** Taken by orders that are not yet paid. */
  held?: number;
  rating: number;
  reviews: number;
  /** Of its dearest variant. */
  highestPrice: number;
}

interface ProductCardProps {
  product: CardProduct;
  /** The line above the name, such as the fabric. */
  eyebrow: string;
  /** Makes the name a link, which is stretched over the whole card. */
  renderLink: (props: { className?: string; children: ReactNode }) => ReactElement;
  sizes: string;
  eager?: boolean;
  currency?: DisplayCurrency;
  /** Adds the rating and the stock, as search results do. */
  detailed?: boolean;
  /** In a lot, a piece that has gone is sold, and not out of stock. */
  inLot?: boolean;
  wished?: boolean;
  onToggleWish?: () => void;
  /** Adds a small button to the picture's corner. */
  onQuickAdd?: () => void;
  /** Actions below the price. */
  children?: ReactNode;
}

/** In a shop of single pieces nearly all stock is low, so only a detailed card says so. */
function badgeFor(
  { stock, held, price, listPrice }: CardProduct,
  detailed: boolean,
  inLot: boolean,
): ReactNode {
  const state = stockState(stock);
  if (state === 'out' && held) return <Tag tone="warning">{t('Booked')}</Tag>;
  if (state === 'out' && inLot) return <Tag>{t('Sold')}</Tag>;
  if (state === 'out' || (state === 'low' && detailed)) return <StockTag stock={stock} />;
  const percentOff = listPrice ? Math.floor((100 * (listPrice - price)) / listPrice) : 0;
  return percentOff > 0 && <Tag tone="bad">{t('{percentOff}% off', { percentOff })}</Tag>;
}

export function ProductCard({
  product,
  eyebrow,
  renderLink,
  sizes,
  eager,
  currency,
  detailed = false,
  inLot = false,
  wished = false,
  onToggleWish,
  onQuickAdd,
  children,
}: ProductCardProps): ReactElement {
  const { name, price, stock, unit } = product;
  // The second picture is fetched only once a mouse asks for it.
  const [hovered, setHovered] = useState(false);
  const second = hovered ? product.extraImages[0] : undefined;
  return (
    <article
      className={classes.card}
      onPointerEnter={(event) => event.pointerType === 'mouse' && setHovered(true)}
    >
      <div className={classes.pictures}>
        <Picture src={product.image} alt="" sizes={sizes} eager={eager} />
        {second && <Picture src={second} alt="" sizes={sizes} className={classes.second} />}
        <span className={classes.badge}>{badgeFor(product, detailed, inLot)}</span>
        {onQuickAdd && (
          <IconButton
            className={classes.quickAdd}
            label={t('Quick add: {name}', { name })}
            onClick={onQuickAdd}
          >
            <IconShoppingBagPlus size={18} />
          </IconButton>
        )}
      </div>
      <p className={`eyebrow muted ${classes.eyebrow}`}>{eyebrow}</p>
      <h3 className={classes.name}>{renderLink({ className: classes.link, children: name })}</h3>
      <Price
        amount={price}
        listPrice={product.listPrice}
        unit={unit}
        from={product.highestPrice > price}
        currency={currency}
      />
      {detailed && (
        <p className={classes.details}>
          <RatingStars rating={product.rating} reviews={product.reviews} />
          {product.stockCounted && stock > 0 && (
            <span>{t('{stock} in stock', { stock: formatQuantity(stock, unit) })}</span>
          )}
        </p>
      )}
      {onToggleWish && (
        <IconButton
          className={classes.heart}
          label={t('Wishlist: {name}', { name })}
          pressed={wished}
          onClick={onToggleWish}
        >
          <IconHeart size={18} />
        </IconButton>
      )}
      {children && <div className={classes.actions}>{children}</div>}
    </article>
  );
}
