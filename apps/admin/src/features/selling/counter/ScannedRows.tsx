import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { IconButton } from '@pallu/ui';
import { Row, Rows } from '@pallu/ui/office';
import { IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { Item, Scanned } from '../../../data/counter';
import { parseNumber } from '../../../data/typed-values';

export function quantityOf({ quantity }: Scanned): number {
  return parseNumber(quantity);
}

/** The latest first. Another scan of a piece counts one more, up to `most`; a length is typed. */
export function withScan(lines: Scanned[], item: Item, most = Infinity): Scanned[] {
  const earlier = lines.find(({ variantId }) => variantId === item.variantId);
  const count = Math.min(most, ((earlier && quantityOf(earlier)) || 0) + 1);
  const quantity = item.unit === 'piece' ? String(count) : (earlier?.quantity ?? '');
  return [{ ...item, quantity }, ...lines.filter((line) => line !== earlier)];
}

interface ScannedRowsProps {
  lines: Scanned[];
  /** How many of the latest are drawn. */
  shown?: number;
  note?: (line: Scanned) => string;
  asksCount?: (line: Scanned) => boolean;
  onChange: (lines: Scanned[]) => void;
}

export function ScannedRows({
  lines,
  shown,
  note,
  asksCount,
  onChange,
}: ScannedRowsProps): ReactElement {
  return (
    <Rows>
      {lines.slice(0, shown).map((line) => (
        <Row
          key={line.variantId}
          title={line.name}
          picture={line.image}
          aside={
            <>
              {(line.unit === 'metre' || (asksCount?.(line) ?? true)) && (
                <TextInput
                  label={line.unit === 'metre' ? t('Metres') : t('Quantity')}
                  inputMode={line.unit === 'metre' ? 'decimal' : 'numeric'}
                  w={76}
                  value={line.quantity}
                  error={Number.isNaN(quantityOf(line))}
                  onChange={({ target }) =>
                    onChange(
                      lines.map((each) =>
                        each === line ? { ...line, quantity: target.value } : each,
                      ),
                    )
                  }
                />
              )}
              <IconButton
                label={t('Remove {name}', { name: line.name })}
                onClick={() => onChange(lines.filter((each) => each !== line))}
              >
                <IconX size={20} />
              </IconButton>
            </>
          }
        >
          {note?.(line)}
        </Row>
      ))}
    </Rows>
  );
}
