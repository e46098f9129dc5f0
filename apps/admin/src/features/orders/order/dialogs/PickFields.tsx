import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { Choice } from '@pallu/ui';
import { Chips } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import type { Pickable } from './picks';

interface PickFieldsProps {
  items: Pickable[];
  /** For goods that are back in hand. */
  withCondition?: boolean;
  onChange: (items: Pickable[]) => void;
}

export function PickFields({ items, withCondition, onChange }: PickFieldsProps): ReactElement {
  return (
    <div>
      {items.map((item, index) => {
        const change = (changes: Partial<Pickable>): void =>
          onChange(items.with(index, { ...item, ...changes }));
        return (
          <Choice
            key={item.lineId}
            type="checkbox"
            label={item.name}
            description={item.parent && t('For {product}', { product: item.parent })}
            checked={item.chosen}
            onChange={() => change({ chosen: !item.chosen })}
          >
            <div className="stack">
              {(item.unit === 'metre' || item.left > 1) && (
                <TextInput
                  label={
                    item.unit === 'metre'
                      ? t('Metres, of {most}', { most: item.left })
                      : t('How many, of {most}', { most: item.left })
                  }
                  inputMode="decimal"
                  value={item.quantity}
                  onChange={({ target }) => change({ quantity: target.value })}
                />
              )}
              {withCondition && !item.parent && (
                <Chips
                  label={t('Condition of {name}', { name: item.name })}
                  options={{ restock: t('Back in stock'), damaged: t('Damaged') }}
                  value={item.restock ? 'restock' : 'damaged'}
                  onChange={(fate) => change({ restock: fate === 'restock' })}
                />
              )}
            </div>
          </Choice>
        );
      })}
    </div>
  );
}
