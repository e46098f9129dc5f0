import type { Product } from '@pallu/sdk';
import type { ReactElement } from 'react';
import classes from './Purchase.module.css';

interface VariantChoiceProps {
  product: Product;
  chosen: string | undefined;
  /** The shopper tried to add it without choosing. */
  missing: boolean;
  onChoose: (variantId: string) => void;
}

/** None is chosen in advance, so that nobody buys a size by accident. */
export function VariantChoice({
  product,
  chosen,
  missing,
  onChoose,
}: VariantChoiceProps): ReactElement {
  const option = product.optionName || 'Option';
  return (
    <fieldset>
      <legend className="eyebrow">{option}</legend>
      <div className={classes.variants}>
        {product.variants.map(({ _id, title, stock }) => (
          <label key={_id}>
            <input
              type="radio"
              name="variant"
              checked={_id === chosen}
              disabled={stock === 0}
              onChange={() => onChoose(_id)}
            />
            {title}
            {stock === 0 && <span className="visually-hidden">, sold out</span>}
          </label>
        ))}
      </div>
      <p className="problem small" role="alert">
        {missing && `Please choose your ${option.toLowerCase()}.`}
      </p>
    </fieldset>
  );
}
