import { NativeSelect } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Columns, Mapping } from '../../../data/imports';
import { useExamples } from './use-examples';

const FIELDS: [field: string, label: string][] = [
  ['name', 'Name'],
  ['price', 'Price'],
  ['stock', 'Stock'],
  ['category', 'Category'],
  ['listPrice', 'List price (MRP)'],
  ['salePrice', 'Sale price'],
  ['description', 'Description'],
  ['image', 'Main picture'],
  ['extraImages', 'Extra pictures'],
  ['variant', 'Size or variant'],
  ['colours', 'Colours'],
  ['fabric', 'Fabric'],
  ['sku', 'SKU'],
  ['id', 'Id, for updates'],
];

interface ColumnMapperProps extends Columns {
  file: File;
  onChange: (mapping: Mapping) => void;
}

export function ColumnMapper({
  file,
  columns,
  mapping,
  onChange,
}: ColumnMapperProps): ReactElement {
  const examples = useExamples(file, columns);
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
        const example = examples.get(mapping[field] ?? '');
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
