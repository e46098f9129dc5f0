import { t } from '@pallu/messages';
import { formatMoney, formatQuantity } from '@pallu/rules';
import { LineItem, QuantityStepper, toast } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { addUp, type Item, keyOf, lineAmount, roomIn } from '../../data/cart-items';
import { setAddOns, setQuantity } from '../../data/cart-store';
import { useCurrency } from '../../data/currency';
import { notesOf } from '../../data/line-notes';
import { useOwnHold } from '../../data/own-hold';
import { productPath } from '../../data/paths';
import { leftOf, type Pricing, useFreshItems, withdrawnFrom } from '../../data/quote';

interface CartLinesProps {
  items: Item[];
  pricing: Pricing;
  /** Without the steppers, for the summary at checkout. */
  compact?: boolean;
}

function Controls({
  item,
  items,
  soldOut,
}: {
  item: Item;
  items: Item[];
  soldOut: boolean;
}): ReactElement {
  const stock = addUp(item.stock, useOwnHold().freeAgain(item.variantId));
  return (
    <>
      {!soldOut && (
        <QuantityStepper
          label={t('Quantity of {name}', { name: item.name })}
          unit={item.unit}
          value={item.quantity}
          min={item.minLength}
          step={item.lengthStep}
          max={addUp(item.quantity, roomIn(items, item.variantId, stock))}
          onChange={(quantity) => void setQuantity(item, quantity)}
          onExceed={() => toast.error(t('Cannot exceed stock!'), { id: 'stock' })}
        />
      )}
      <button
        type="button"
        className="text-action small"
        aria-label={t('Remove {name}', { name: item.name })}
        onClick={() => void setQuantity(item, 0)}
      >
        {t('Remove')}
      </button>
    </>
  );
}

export function CartLines({
  items,
  pricing: { quote, busy, error },
  compact,
}: CartLinesProps): ReactElement {
  const { currency } = useCurrency();
  const held = useFreshItems(items, error !== null);
  return (
    <ul className={compact ? 'stack' : 'ruled'} aria-label={t('Items')}>
      {items.map((item, index) => {
        const left = leftOf(item, error);
        const withdrawn = withdrawnFrom(item, error);
        const quoted = busy ? undefined : quote?.lines[index];
        return (
          <li key={keyOf(item)}>
            <LineItem
              compact={compact}
              image={item.image}
              name={compact ? item.name : <Link to={productPath(item.slug)}>{item.name}</Link>}
              notes={notesOf({ ...item, price: quoted?.price ?? item.price }, currency)}
              amount={formatMoney(quoted?.amount ?? lineAmount(item), currency)}
            >
              {withdrawn && (
                <>
                  <p className="problem small">
                    {t('{name} is no longer offered.', { name: withdrawn.name })}
                  </p>
                  {!item.alone && (
                    <button
                      type="button"
                      className="text-action small"
                      onClick={() =>
                        void setAddOns(
                          item,
                          item.addOns.filter((each) => each !== withdrawn),
                        )
                      }
                    >
                      {t('Keep the piece without it')}
                    </button>
                  )}
                </>
              )}
              {(!compact || left !== undefined) && (
                <>
                  {!item.alone && <Controls item={item} items={items} soldOut={left === 0} />}
                  {left !== undefined && (
                    <p className="problem small">
                      {left === 0
                        ? held.includes(item.variantId)
                          ? t('Booked by another shopper. It comes back if they do not pay.')
                          : t('No longer available.')
                        : t('Only {left} left.', { left: formatQuantity(left, item.unit) })}
                    </p>
                  )}
                </>
              )}
              {item.alone && (withdrawn || left !== undefined) && (
                <Link className="text-action small" to={productPath(item.slug)}>
                  {t('Change')}
                </Link>
              )}
            </LineItem>
          </li>
        );
      })}
    </ul>
  );
}
