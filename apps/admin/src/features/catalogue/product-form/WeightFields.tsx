import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Form } from '@pallu/ui';
import { Fold } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { hasOptions, type ProductValues, titleOf } from './values';

interface WeightFieldsProps {
  draft: Form<ProductValues>;
  /** Its category's. */
  usual: number | null | undefined;
}

export function WeightFields({ draft, usual }: WeightFieldsProps): ReactElement {
  const { weight, unit, variants } = draft.values;
  const hasOwnWeights = variants.some((variant) => variant.weight !== '');
  return (
    <Fold title={t('Weight')} note={t('For the courier')} used={weight !== '' || hasOwnWeights}>
      <TextInput
        label={unit === 'metre' ? t('Weight of a metre (grams)') : t('Weight (grams)')}
        inputMode="numeric"
        placeholder={
          usual ? t('{grams}, as its category', { grams: usual }) : t('The shop’s usual weight')
        }
        {...draft.field('weight')}
      />
      {(hasOptions(draft.values) || hasOwnWeights) && (
        <Fold title={t('A weight for each option')} used={hasOwnWeights}>
          <div className="pairs">
            {variants.map((variant, index) => (
              <TextInput
                key={variant.key}
                name={`variants.${index}.weight`}
                label={t('{option} (grams)', {
                  option: titleOf(variant) || t('Option {number}', { number: index + 1 }),
                })}
                inputMode="numeric"
                placeholder={t('As the product')}
                value={variant.weight}
                error={draft.faults[`variants.${index}.weight`]}
                onChange={({ target }) =>
                  draft.set({
                    variants: variants.with(index, { ...variant, weight: target.value }),
                  })
                }
              />
            ))}
          </div>
        </Fold>
      )}
    </Fold>
  );
}
