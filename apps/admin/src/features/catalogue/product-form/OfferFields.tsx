import { Button, TextInput } from '@mantine/core';
import { MAX_VARIANTS } from '@pallu/rules';
import type { Form } from '@pallu/ui';
import { IconPlus } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { Card } from '../../../components/Card';
import { Chips } from '../../../components/Chips';
import { CombinationsDialog } from './CombinationsDialog';
import { TaxBandWarning } from './TaxBandWarning';
import { hasOptions, newVariant, type ProductValues } from './values';
import { VariantFields } from './VariantFields';

export function OfferFields({ draft }: { draft: Form<ProductValues> }): ReactElement {
  const { unit, variants, optionNames } = draft.values;
  const [combining, setCombining] = useState(false);
  const withOptions = hasOptions(draft.values);

  return (
    <Card title="Price and stock">
      <Chips
        label="Sold"
        options={{ piece: 'By the piece', metre: 'By the metre' }}
        value={unit}
        onChange={(next) => draft.set({ unit: next })}
      />
      {unit === 'metre' && (
        <div className="pairs">
          <TextInput label="Shortest cut (m)" inputMode="decimal" {...draft.field('minLength')} />
          <TextInput label="Length step (m)" inputMode="decimal" {...draft.field('lengthStep')} />
        </div>
      )}
      {withOptions &&
        optionNames.map((name, index) => (
          <TextInput
            key={index}
            name={`optionNames.${index}`}
            label={index === 0 ? 'What the shopper chooses' : 'What the shopper chooses next'}
            placeholder="e.g. Size"
            value={name}
            error={draft.faults[`optionNames.${index}`]}
            onChange={({ target }) =>
              draft.set({ optionNames: optionNames.with(index, target.value) })
            }
          />
        ))}
      {variants.map((variant, index) => (
        <VariantFields key={variant.key} draft={draft} variant={variant} index={index} />
      ))}
      <TaxBandWarning values={draft.values} />
      <div className="inline">
        <Button
          variant="default"
          leftSection={<IconPlus size={16} />}
          disabled={variants.length >= MAX_VARIANTS}
          onClick={() =>
            draft.set({
              optionNames: withOptions ? optionNames : ['Size'],
              variants: [...variants, newVariant(variants.at(-1))],
            })
          }
        >
          {withOptions ? 'Add another option' : 'Add sizes or other options'}
        </Button>
        <Button variant="default" onClick={() => setCombining(true)}>
          Sizes and colours together
        </Button>
      </div>
      {combining && <CombinationsDialog product={draft} onClose={() => setCombining(false)} />}
    </Card>
  );
}
