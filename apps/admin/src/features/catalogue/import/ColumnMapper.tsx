import { NativeSelect } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Mapping } from '../../../data/imports';

const FIELDS: [field: string, label: string][] = [
  ['name', 'Name'],
  ['price', 'Price'],
  ['stock', 'Stock'],
  ['category', 'Category'],
  ['listPrice', 'List price (MRP)'],
  ['salePrice', 'Sale price'],
  ['cost', 'Your cost'],
  ['availability', 'In stock, yes or no'],
  ['status', 'Live or hidden'],
  ['unit', 'Piece or metre'],
  ['description', 'Description'],
  ['image', 'Main picture'],
  ['extraImages', 'Extra pictures'],
  ['variant', 'Size or variant'],
  ['colours', 'Colours'],
  ['fabric', 'Fabric'],
  ['sku', 'SKU'],
  ['id', 'Id, for updates'],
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
    { value: '', label: 'None' },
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
            label={label}
            required={field === 'name' || field === 'price'}
            data={options}
            value={mapping[field] ?? ''}
            description={example && `For example: ${example}`}
            inputWrapperOrder={['label', 'input', 'description']}
            onChange={({ target }) => choose(field, target.value)}
          />
        );
      })}
    </div>
  );
}
