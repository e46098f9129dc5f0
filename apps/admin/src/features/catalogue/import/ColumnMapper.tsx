import { NativeSelect } from '@mantine/core';
import { msg, say, t, type Words } from '@pallu/messages';
import type { ReactElement } from 'react';
import type { Mapping } from '../../../data/imports';

const FIELDS: [field: string, label: Words][] = [
  ['name', msg('Name')],
  ['price', msg('Price')],
  ['stock', msg('Stock')],
  ['category', msg('Category')],
  ['listPrice', msg('List price (MRP)')],
  ['salePrice', msg('Sale price')],
  ['cost', msg('Your cost')],
  ['availability', msg('In stock, yes or no')],
  ['status', msg('Live or hidden')],
  ['unit', msg('Piece or metre')],
  ['description', msg('Description')],
  ['image', msg('Main picture')],
  ['extraImages', msg('Extra pictures')],
  ['variant', msg('Size or variant')],
  ['colours', msg('Colours')],
  ['fabric', msg('Fabric')],
  ['sku', 'SKU'],
  ['id', msg('Id, for updates')],
];

interface ColumnMapperProps {
  columns: string[];
  /** Beside `columns`. */
  examples: string[];
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

export function ColumnMapper({
  columns,
  examples,
  mapping,
  onChange,
}: ColumnMapperProps): ReactElement {
  const options = [
    { value: '', label: t('None') },
    ...columns.map((value) => ({ value, label: value })),
  ];

  function choose(field: string, column: string): void {
    onChange(
      Object.fromEntries(
        Object.entries({ ...mapping, [field]: column }).filter(([, chosen]) => chosen),
      ),
    );
  }

  return (
    <div className="pairs">
      {FIELDS.map(([field, label]) => {
        const example = examples[columns.indexOf(mapping[field] ?? '')];
        return (
          <NativeSelect
            key={field}
            label={say(label)}
            required={field === 'name' || field === 'price'}
            data={options}
            value={mapping[field] ?? ''}
            description={example && t('For example: {example}', { example })}
            inputWrapperOrder={['label', 'input', 'description']}
            onChange={({ target }) => choose(field, target.value)}
          />
        );
      })}
    </div>
  );
}
