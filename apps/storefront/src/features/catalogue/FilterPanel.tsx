import { msg, say, t } from '@pallu/messages';
import { capitalised } from '@pallu/rules';
import { PriceField, Swatches } from '@pallu/ui';
import { type ReactElement, useId } from 'react';
import { useCategories, useFacets } from '../../data/catalogue';
import { SORTS } from '../../data/listing-filters';
import { type Listing, listingQuery } from '../../data/listings';
import classes from './FilterPanel.module.css';
import { useFilters } from './use-filters';

const RESTING_MAX_PRICE = 10000;
const FACETS = [
  { name: 'size', legend: msg('Size'), wordFor: (size: string) => size.toUpperCase() },
  { name: 'fabric', legend: msg('Fabric'), wordFor: capitalised },
  { name: 'tag', legend: msg('Tags'), wordFor: capitalised },
] as const;

/** What the box shows while it filters nothing, so it has to be above every piece listed. */
function restingMaxPrice(highest: number): number {
  return highest > RESTING_MAX_PRICE ? (Math.floor(highest / 5000) + 1) * 5000 : RESTING_MAX_PRICE;
}

interface ChoicesProps<Value> {
  legend: string;
  options: readonly { value: Value; label: string; count?: number }[];
  chosen: Value;
  onChoose: (value: Value) => void;
}

function Choices<Value>({ legend, options, chosen, onChoose }: ChoicesProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend className="eyebrow">{legend}</legend>
      <div className={classes.choices}>
        {options.map(({ value, label, count }) => (
          <label key={label}>
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            <span>
              {label}
              {count !== undefined && <span className="muted"> ({count})</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function FilterPanel({ listing }: { listing: Listing }): ReactElement {
  const [filters, change] = useFilters();
  const { data: facets } = useFacets(listingQuery(listing, filters));
  const colours = facets?.colour ?? [];
  const { data: categories = [] } = useCategories();
  return (
    <div className={classes.panel}>
      {!listing.scope.category && (
        <Choices
          legend={t('Category')}
          options={[
            { value: undefined, label: t('All') },
            ...categories.map(({ name, title }) => ({
              value: name.toLowerCase(),
              label: title,
            })),
          ]}
          chosen={filters.category?.toLowerCase()}
          onChoose={(chosen) => change({ category: chosen })}
        />
      )}
      {(colours.length > 1 || filters.colour) && (
        <fieldset>
          <legend className="eyebrow">{t('Colour')}</legend>
          <Swatches
            colours={colours.map(({ value }) => value)}
            chosen={filters.colour}
            onChoose={(colour) => change({ colour })}
          />
        </fieldset>
      )}
      <fieldset>
        <legend className="eyebrow">{t('Price in rupees')}</legend>
        <div className={classes.prices}>
          <PriceField
            label={t('Min price')}
            applied={filters.minPrice}
            resting="0"
            onApply={(minPrice) => change({ minPrice })}
          />
          <PriceField
            label={t('Max price')}
            applied={filters.maxPrice}
            resting={filters.minPrice ? '' : String(restingMaxPrice(facets?.highestPrice ?? 0))}
            onApply={(maxPrice) => change({ maxPrice })}
          />
        </div>
      </fieldset>
      {FACETS.map(({ name, legend, wordFor }) => {
        const counts = facets?.[name] ?? [];
        // The only fabric is no choice, but the only size or tag may be on few of the pieces.
        if (counts.length < (name === 'fabric' ? 2 : 1) && !filters[name]) return null;
        return (
          <Choices
            key={name}
            legend={say(legend)}
            options={[
              { value: undefined, label: t('Any') },
              ...counts.map(({ value, count }) => ({ value, count, label: wordFor(value) })),
            ]}
            chosen={filters[name]}
            onChoose={(value) => change({ [name]: value })}
          />
        );
      })}
      <Choices
        legend={t('Sort')}
        options={SORTS.map(({ value, label }) => ({ value, label: say(label) }))}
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
          {t('Hide sold pieces')}
        </label>
      </div>
    </div>
  );
}
