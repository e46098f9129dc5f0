import { t } from '@pallu/messages';
import { formatMoney, formatQuantity, priceFor } from '@pallu/rules';
import type { OrderDetail, Product } from '@pallu/sdk';
import { IconButton, IconHeart, QuantityStepper, toast } from '@pallu/ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCart } from '../../data/cart';
import { useCurrency } from '../../data/currency';
import { withOffer } from '../../data/offer-toast';
import { paths } from '../../data/paths';
import { useWishlist } from '../../data/wishlist';
import { AddOnChoices } from './AddOnChoices';
import { Offer } from './Offer';
import { Options } from './Options';
import classes from './Purchase.module.css';
import { StockNote } from './StockNote';
import { useAddOnChoices } from './use-add-on-choices';
import type { Choice } from './use-choice';

/** The price, every choice that goes with a piece, and the button that puts it in the cart. */
export function Purchase({
  product,
  choice,
  unpaid,
  barTabs,
}: {
  product: Product;
  choice: Choice;
  unpaid: OrderDetail | undefined;
  barTabs: ReactNode;
}): ReactElement {
  const { name, unit, minLength = 1, lengthStep = 1 } = product;
  const navigate = useNavigate();
  const cart = useCart();
  const wishlist = useWishlist();
  const { currency } = useCurrency();
  const addOns = useAddOnChoices(product._id);
  const [asked, setAsked] = useState(false);
  const [wanted, setWanted] = useState(minLength);

  const { variant, unchosen } = choice;
  const notMade = !variant && unchosen < 0 && product.variants.length > 0;
  const offer = variant ?? product;
  const room = variant ? cart.roomFor(variant) : notMade ? 0 : product.stock;
  const quantity = room > 0 ? Math.min(wanted, room) : minLength;
  const soldOut = notMade || offer.stock === 0;

  const gone = !notMade && offer.held > 0 ? t('Booked') : t('Out of Stock');

  async function add(): Promise<void> {
    if (room === 0) {
      toast.error(soldOut ? t('Out of Stock!') : t("You've already added maximum stock."));
      return;
    }
    setAsked(true);
    if (!variant) {
      document.querySelector<HTMLElement>(`[name=option-${unchosen}]:enabled`)?.focus();
      return;
    }
    const chosen = addOns.confirm();
    if (!chosen || !(await cart.add(product, variant, quantity, chosen))) return;
    const message =
      quantity < wanted
        ? t('Added remaining {quantity} to cart.', { quantity: formatQuantity(quantity, unit) })
        : t('{name} added to cart!', { name });
    toast(
      withOffer('cart', message, t('View cart'), () => void navigate(paths.cart)),
      { id: 'cart' },
    );
  }

  return (
    <div className="stack">
      <Offer product={product} offer={offer} />
      <Options product={product} choice={choice} asked={asked} />
      {notMade && <p className={classes.stock}>{t('This combination is not made.')}</p>}
      <StockNote product={product} offer={offer} order={unpaid} />
      {!soldOut && <AddOnChoices choices={addOns} />}
      <div className={classes.actions}>
        <QuantityStepper
          label={unit === 'metre' ? t('Length') : t('Quantity')}
          unit={unit}
          value={quantity}
          min={minLength}
          step={lengthStep}
          max={room}
          disabled={room === 0}
          onChange={setWanted}
          onExceed={() => toast.error(t("You've reached the stock limit"), { id: 'stock' })}
        />
        <div className={classes.bar} data-bottom-bar>
          {barTabs}
          {/* Disabled, yet it can be reached and tapped, to say why. */}
          <button
            type="button"
            className={`button ${classes.add}`}
            aria-disabled={room === 0}
            onClick={() => void add()}
          >
            {soldOut ? gone : room === 0 ? t('Max Stock Added') : t('Add to Cart')}
          </button>
        </div>
        <IconButton
          className={classes.heart}
          label={t('Wishlist: {name}', { name })}
          pressed={wishlist.ids.includes(product._id)}
          onClick={() => void wishlist.toggle(product._id, t('Please log in to add to wishlist'))}
        >
          <IconHeart size={22} />
        </IconButton>
      </div>
      {unit === 'metre' && room > 0 && (
        <p className="small" aria-live="polite">
          <strong>
            {t('{quantity} for {price}.', {
              quantity: formatQuantity(quantity, unit),
              price: formatMoney(priceFor(offer.price, quantity), currency),
            })}
          </strong>{' '}
          <span className="muted">
            {room < minLength
              ? t('This is the last of the bolt, sold whole.')
              : t('Cut in one length from {minLength}, in steps of {lengthStep}.', {
                  minLength: formatQuantity(minLength, unit),
                  lengthStep: formatQuantity(lengthStep, unit),
                })}
          </span>
        </p>
      )}
    </div>
  );
}
