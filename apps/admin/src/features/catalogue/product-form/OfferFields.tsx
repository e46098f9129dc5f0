import { Button, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { MAX_VARIANTS } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import type { Form } from '@pallu/ui';
import { Card, Chips } from '@pallu/ui/office';
import { IconPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { CombinationsDialog } from './CombinationsDialog';
import { TaxBandWarning } from './TaxBandWarning';
import { hasOptions, newVariant, OPTION_NAMES, type ProductValues } from './values';
import { VariantFields } from './VariantFields';

export function OfferFields({
  draft,
  saved,
}: {
  draft: Form<ProductValues>;
  saved?: Product;
}): ReactElement {
  const { unit, variants, optionNames } = draft.values;
  const [combining, setCombining] = useState(false);
  const withOptions = hasOptions(draft.values);

  return (
    <Card title={t('Price and stock')}>
      <Chips
        label={t('How it is sold')}
        options={{ piece: t('By the piece'), metre: t('By the metre') }}
        value={unit}
        onChange={(next) => draft.set({ unit: next })}
      />
      {unit === 'metre' && (
        <div className="pairs">
          <TextInput
            label={t('Shortest cut (m)')}
            inputMode="decimal"
            {...draft.field('minLength')}
          />
          <TextInput
            label={t('Length step (m)')}
            inputMode="decimal"
            {...draft.field('lengthStep')}
          />
        </div>
      )}
      {withOptions &&
        optionNames.map((name, index) => (
          <TextInput
            key={index}
            name={`optionNames.${index}`}
            label={index === 0 ? t('What the shopper chooses') : t('What the shopper chooses next')}
            placeholder={t('e.g. Size')}
            value={name}
            error={draft.faults[`optionNames.${index}`]}
            onChange={({ target }) =>
              draft.set({ optionNames: optionNames.with(index, target.value) })
            }
          />
        ))}
      {variants.map((variant, index) => (
        <VariantFields
          key={variant.key}
          draft={draft}
          variant={variant}
          index={index}
          held={saved?.variants.find(({ _id }) => _id === variant._id)?.held}
        />
      ))}
      <TaxBandWarning values={draft.values} />
      <div className="inline">
        <Button
          variant="default"
          leftSection={<IconPlus size={16} />}
          disabled={variants.length >= MAX_VARIANTS}
          onClick={() =>
            draft.set({
              optionNames: withOptions ? optionNames : [OPTION_NAMES.size],
              variants: [...variants, newVariant(variants.at(-1))],
            })
          }
        >
          {withOptions ? t('Add another option') : t('Add sizes or other options')}
        </Button>
        <Button variant="default" onClick={() => setCombining(true)}>
          {t('Sizes and colours together')}
        </Button>
      </div>
      {combining && <CombinationsDialog product={draft} onClose={() => setCombining(false)} />}
    </Card>
  );
}
