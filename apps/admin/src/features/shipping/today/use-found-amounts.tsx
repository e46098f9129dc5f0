import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import type { QueueRow } from '@pallu/sdk';
import { MoneyInput } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { checkNumber, parseNumber, toTyped } from '../../../data/typed-values';
import { keyOf } from './queues';

interface FoundAmounts {
  /** The selected claims, each with the amount that came. Missing while one is mistyped. */
  found?: QueueRow[];
  fieldOf: (row: QueueRow) => ReactElement;
}

function faultIn(typed?: string): string | undefined {
  if (typed === undefined) return undefined;
  return parseNumber(typed) === 0
    ? t('If nothing came, open the order and tap Not received.')
    : checkNumber(typed, msg('amount'));
}

/** Lets the seller say that a claim came with another amount than the shopper gave. */
export function useFoundAmounts(
  selected: QueueRow[],
  onSelect: (rows: QueueRow[]) => void,
  named: (row: QueueRow) => QueueRow,
): FoundAmounts {
  const [typed, setTyped] = useState<Record<string, string | undefined>>({});
  const typedFor = (row: QueueRow): string | undefined => typed[keyOf(row)];

  function type(row: QueueRow, amount: string): void {
    setTyped({ ...typed, [keyOf(row)]: amount });
    if (!selected.includes(row)) onSelect([...selected, row]);
  }

  return {
    found: selected.some((row) => faultIn(typedFor(row)))
      ? undefined
      : selected.map((row) => {
          const amount = typedFor(row);
          return amount === undefined ? named(row) : { ...named(row), amount: parseNumber(amount) };
        }),
    fieldOf: (row) =>
      typedFor(row) === undefined ? (
        <Button variant="subtle" size="compact-sm" onClick={() => type(row, toTyped(row.amount))}>
          {t('Change amount')}
        </Button>
      ) : (
        <MoneyInput
          label={t('Amount that came')}
          // eslint-disable-next-line jsx-a11y-x/no-autofocus -- It takes the place of the button that had the focus.
          autoFocus
          value={typedFor(row)}
          error={faultIn(typedFor(row))}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => type(row, target.value)}
        />
      ),
  };
}
