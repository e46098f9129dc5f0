import { TextInput } from '@mantine/core';
import { toHundredths, type Unit } from '@pallu/rules';
import type { Order } from '@pallu/sdk';
import { Choice } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Chips } from '../../../../components/Chips';
import { FormDialog } from '../../../../components/FormDialog';
import { useDraft } from '../../../../components/use-draft';
import { useAttemptKey } from '../../../../data/attempt-key';
import { lineName } from '../../../../data/order-words';
import { returnLines } from '../../../../data/orders';
import { checkNumber, parseNumber } from '../../../../data/typed-values';
import type { OrderDialogProps } from './props';

interface Returnable {
  lineId: string;
  name: string;
  /** Set for an add-on: the product that it is for. */
  parent?: string;
  unit: Unit;
  left: number;
  chosen: boolean;
  quantity: string;
  restock: boolean;
}

function returnablesOf({ products, status }: Order): Returnable[] {
  // A refused parcel comes back whole, and a single piece leaves nothing to choose.
  const whole =
    status === 'refused' || products.flatMap((line) => [line, ...line.addOns]).length === 1;
  return products
    .flatMap((line) => [
      { ...line, name: lineName(line), parent: undefined },
      ...line.addOns.map((addOn) => ({ ...addOn, unit: 'piece' as const, parent: line.name })),
    ])
    .map(({ lineId, name, parent, unit, quantity, returned }) => {
      const left = (toHundredths(quantity) - toHundredths(returned)) / 100;

      return {
        lineId,
        name,
        parent,
        unit,
        left,
        chosen: whole,
        quantity: String(left),
        restock: true,
      };
    })
    .filter(({ left }) => left > 0);
}

export function ReturnDialog({ order, onClose }: OrderDialogProps): ReactElement {
  const key = useAttemptKey();
  const draft = useDraft({ items: returnablesOf(order) });
  const { items } = draft.values;
  const chosen = items.filter((item) => item.chosen);

  return (
    <FormDialog
      title="What has come back?"
      action="Take it back"
      draft={draft}
      check={() => ({
        items:
          chosen.length === 0
            ? 'Please choose what has come back.'
            : chosen.map(({ quantity }) => checkNumber(quantity, 'quantity')).find(Boolean),
      })}
      save={() =>
        returnLines(
          order,
          chosen.map(({ lineId, quantity, restock }) => ({
            lineId,
            restock,
            quantity: parseNumber(quantity),
          })),
          key,
        )
      }
      onClose={onClose}
    >
      <div>
        {items.map((item, index) => {
          const change = (changes: Partial<Returnable>): void =>
            draft.set({ items: items.with(index, { ...item, ...changes }) });
          return (
            <Choice
              key={item.lineId}
              type="checkbox"
              label={item.name}
              description={item.parent && `For ${item.parent}`}
              checked={item.chosen}
              onChange={() => change({ chosen: !item.chosen })}
            >
              <div className="stack">
                {(item.unit === 'metre' || item.left > 1) && (
                  <TextInput
                    label={`${item.unit === 'metre' ? 'Metres' : 'How many'}, of ${item.left}`}
                    inputMode="decimal"
                    value={item.quantity}
                    onChange={({ target }) => change({ quantity: target.value })}
                  />
                )}
                {!item.parent && (
                  <Chips
                    label={`Condition of ${item.name}`}
                    options={{ restock: 'Back in stock', damaged: 'Damaged' }}
                    value={item.restock ? 'restock' : 'damaged'}
                    onChange={(fate) => change({ restock: fate === 'restock' })}
                  />
                )}
              </div>
            </Choice>
          );
        })}
      </div>
      <p className="muted small">No money moves yet. The order then shows what you owe.</p>
    </FormDialog>
  );
}
