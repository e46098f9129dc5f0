import { t } from '@pallu/messages';
import { formatMoney, formatQuantity, priceFor } from '@pallu/rules';
import type { OrderDetail, Product, Variant } from '@pallu/sdk';
import { hasRefusedLength, IconButton, IconHeart, QuantityStepper, toast } from '@pallu/ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCart } from '../../data/cart';
import { itemOf, keyOf } from '../../data/cart-items';
import { setAddOns } from '../../data/cart-store';
import { useCurrency } from '../../data/currency';
import { withOffer } from '../../data/offer-toast';
import { buyNowPath, paths } from '../../data/paths';
import { buyingNow } from '../../data/personal';
import { useWishlist } from '../../data/wishlist';
import { AddOnChoices } from './AddOnChoices';
import { Offer } from './Offer';
import { Options } from './Options';
import classes from './Purchase.module.css';
import { StockNote } from './StockNote';
import { useAddOnChoices } from './use-add-on-choices';
import type { Choice } from './use-choice';

/** The price, every choice that goes with a piece, and the buttons that buy it. */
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
  const [asked, setAsked] = useState(false);
  const [wanted, setWanted] = useState(minLength);

  const { variant, unchosen } = choice;
  const notMade = !variant && unchosen < 0 && product.variants.length > 0;
  const offer = variant ?? product;
  const room = variant ? cart.roomFor(variant) : notMade ? 0 : product.stock;
  const quantity = room > 0 ? Math.min(wanted, room) : minLength;
  const soldOut = notMade || offer.stock === 0;
  const lines = cart.items.filter(({ variantId }) => variantId === variant?._id);
  // With all that there is in one line of the cart, the choices here are that line's.
  const whole = room === 0 && !soldOut && lines.length === 1 ? lines[0] : undefined;
  const addOns = useAddOnChoices(product._id, whole?.addOns);
  const key = keyOf({ variantId: variant?._id ?? '', addOns: addOns.chosen });
  const isRefinished = whole !== undefined && addOns.offered.length > 0 && keyOf(whole) !== key;

  const gone = !notMade && offer.held > 0 ? t('Booked') : t('Out of Stock');
  const full = isRefinished ? t('Update Cart') : t('Max Stock Added');

  /** The chosen variant, once nothing else is left to ask. */
  function confirm(): Variant | undefined {
    setAsked(true);
    if (!variant) document.querySelector<HTMLElement>(`[name=option-${unchosen}]:enabled`)?.focus();
    return variant && !hasRefusedLength(document) && addOns.confirm() ? variant : undefined;
  }

  async function add(): Promise<void> {
    if (room === 0 && !isRefinished) {
      toast.error(soldOut ? t('Out of Stock!') : t("You've already added maximum stock."));
      return;
    }
    const chosen = confirm();
    if (!chosen) return;
    if (
      !(await (whole
        ? setAddOns(whole, addOns.chosen)
        : cart.add(product, chosen, quantity, addOns.chosen)))
    )
      return;
    const added =
      quantity < wanted
        ? t('Added remaining {quantity} to cart.', { quantity: formatQuantity(quantity, unit) })
        : t('{name} added to cart!', { name });
    toast(
      withOffer(
        'cart',
        whole ? t('Your cart is updated.') : added,
        t('View cart'),
        () => void navigate(paths.cart),
      ),
      { id: 'cart' },
    );
  }

  function buy(): void {
    const chosen = confirm();
    if (!chosen) return;
    const finish = whole && !isRefinished ? whole.addOns : addOns.chosen;
    const amount = whole?.quantity ?? Math.min(Math.max(quantity, minLength), chosen.stock);
    buyingNow.set([
      { ...itemOf(product, chosen, amount, finish), alone: true },
      ...buyingNow.get().filter(({ variantId }) => variantId !== chosen._id),
    ]);
    void navigate(buyNowPath(chosen._id));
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
            aria-disabled={room === 0 && !isRefinished}
            onClick={() => void add()}
          >
            {soldOut ? gone : room === 0 ? full : t('Add to Cart')}
          </button>
        </div>
        {!soldOut && (
          <button type="button" className={`button outline ${classes.buy}`} onClick={buy}>
            {t('Buy Now')}
          </button>
        )}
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
