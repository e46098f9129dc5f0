import { Swatches } from '@pallu/ui';
import { type ReactElement, useId } from 'react';
import { useCategories, useColours } from '../../data/catalogue';
import { SORTS } from '../../data/listing-filters';
import { categoryLabel } from '../../data/paths';
import classes from './FilterPanel.module.css';
import { PriceField } from './PriceField';
import { useFilters } from './use-filters';

const RESTING_MAX_PRICE = 10000;

interface ChoicesProps<Value> {
  legend: string;
  options: readonly { value: Value; label: string }[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

function Choices<Value>({ legend, options, chosen, onChoose }: ChoicesProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend className="eyebrow">{legend}</legend>
      <div className={classes.choices}>
        {options.map(({ value, label }) => (
          <label key={label}>
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** `category` is the page's own, which leaves no choice of category. */
export function FilterPanel({ category }: { category: string | undefined }): ReactElement {
  const [filters, change] = useFilters();
  const { data: colours = [] } = useColours(category ?? filters.category);
  const { data: categories = [] } = useCategories();
  return (
    <div className={classes.panel}>
      {!category && (
        <Choices
          legend="Category"
          options={[
            { value: undefined, label: 'All' },
            ...categories.map(({ name }) => ({
              value: name.toLowerCase(),
              label: categoryLabel(name),
            })),
          ]}
          chosen={filters.category?.toLowerCase()}
          onChoose={(chosen) => change({ category: chosen })}
        />
      )}
      {colours.length > 1 && (
        <fieldset>
          <legend className="eyebrow">Colour</legend>
          <Swatches
            colours={colours.map(({ name }) => name)}
            chosen={filters.colour}
            onChoose={(colour) => change({ colour })}
          />
        </fieldset>
      )}
      <fieldset>
        <legend className="eyebrow">Price in rupees</legend>
        <div className={classes.prices}>
          <PriceField
            label="Min price"
            applied={filters.minPrice}
            resting="0"
            onApply={(minPrice) => change({ minPrice })}
          />
          <PriceField
            label="Max price"
            applied={filters.maxPrice}
            resting={filters.minPrice ? '' : String(RESTING_MAX_PRICE)}
            onApply={(maxPrice) => change({ maxPrice })}
          />
        </div>
      </fieldset>
      <Choices
        legend="Sort"
        options={SORTS}
        chosen={filters.sort}
        onChoose={(sort) => change({ sort })}
      />
      <div className={classes.choices}>
        <label>
          <input
            type="checkbox"
            checked={filters.inStock ?? false}
            onChange={(event) => change({ inStock: event.target.checked || undefined })}
          />
          Hide sold pieces
        </label>
      </div>
    </div>
  );
}
