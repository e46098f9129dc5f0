import { Checkbox, TextInput, type TextInputProps } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatQuantity } from '@pallu/rules';
import { type Form, IconButton } from '@pallu/ui';
import { Fold, MoneyInput } from '@pallu/ui/office';
import { IconArrowUp, IconTrash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { hasOptions, type ProductValues, type VariantValues } from './values';
import classes from './VariantFields.module.css';

interface VariantFieldsProps {
  draft: Form<ProductValues>;
  variant: VariantValues;
  index: number;
  held?: number;
}

export function VariantFields({
  draft,
  variant,
  index,
  held = 0,
}: VariantFieldsProps): ReactElement {
  const { variants, unit, optionNames } = draft.values;
  const isOption = hasOptions(draft.values);
  const byMetre = unit === 'metre';
  const name = t('Option {number}', { number: index + 1 });

  function change(changes: Partial<VariantValues>): void {
    draft.set({ variants: variants.with(index, { ...variant, ...changes }) });
  }

  function field(
    key: 'price' | 'listPrice' | 'cost' | 'stock' | 'sku' | 'barcode',
  ): TextInputProps {
    const path = `variants.${index}.${key}`;
    return {
      name: path,
      value: variant[key],
      error: draft.faults[path],
      onChange: ({ target }) => change({ [key]: target.value }),
    };
  }

  function optionField(at: number): TextInputProps {
    const path = `variants.${index}.options.${at}`;
    const options = optionNames.map((_, each) => variant.options[each] ?? '');
    return {
      name: path,
      value: options[at],
      error: draft.faults[path],
      onChange: ({ target }) => change({ options: options.with(at, target.value) }),
    };
  }

  return (
    <div
      role={isOption ? 'group' : undefined}
      aria-label={isOption ? name : undefined}
      className={classes.variant}
    >
      {isOption && (
        <div className={classes.title}>
          <div className={classes.options}>
            {optionNames.map((option, at) => (
              <TextInput key={at} label={option.trim() || t('Option')} {...optionField(at)} />
            ))}
          </div>
          <IconButton
            label={t('Move {name} up', { name })}
            disabled={index === 0}
            onClick={() =>
              draft.set({ variants: variants.toSpliced(index, 1).toSpliced(index - 1, 0, variant) })
            }
          >
            <IconArrowUp size={20} />
          </IconButton>
          <IconButton
            label={t('Remove {name}', { name })}
            disabled={variants.length === 1}
            onClick={() => draft.set({ variants: variants.toSpliced(index, 1) })}
          >
            <IconTrash size={20} />
          </IconButton>
        </div>
      )}
      <MoneyInput
        label={byMetre ? t('Price (₹) a metre') : t('Price (₹)')}
        aria-required
        {...field('price')}
      />
      <TextInput
        label={byMetre ? t('Stock (m)') : t('Stock')}
        description={
          held > 0 &&
          t('Leave out the {held} booked or at a stall.', { held: formatQuantity(held, unit) })
        }
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        inputMode={byMetre ? 'decimal' : 'numeric'}
        autoComplete="off"
        aria-required
        disabled={!variant.stockCounted}
        {...field('stock')}
      />
      <Fold
        title={t('Cost, discount and codes')}
        used={
          !variant.stockCounted ||
          Boolean(variant.cost || variant.listPrice || variant.sku || variant.barcode)
        }
      >
        <div className={classes.variant}>
          <MoneyInput label={t('Your cost')} placeholder={t('Never shown')} {...field('cost')} />
          <MoneyInput
            label={t('Before discount')}
            placeholder={t('Optional')}
            {...field('listPrice')}
          />
          <TextInput label="SKU" placeholder={t('Optional')} {...field('sku')} />
          <TextInput label={t('Barcode')} placeholder={t('Optional')} {...field('barcode')} />
        </div>
        <Checkbox
          label={t('Stock is not counted')}
          checked={!variant.stockCounted}
          onChange={({ target }) => change({ stockCounted: !target.checked })}
        />
      </Fold>
    </div>
  );
}
