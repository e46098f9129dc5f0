import { Button } from '@mantine/core';
import { counted } from '@pallu/rules';
import type { ProductImport } from '@pallu/sdk/admin';
import { Facts } from '@pallu/ui';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Row } from '../../../components/Rows';
import { saveFile } from '../../../data/files';
import { dotted, formatIn } from '../../../data/words';
import classes from './Import.module.css';
import { LongList } from './LongList';
import { Notes } from './Notes';
import { ProductRows } from './ProductRows';
import { countThings } from './words';

function factsOf(report: ProductImport, done: boolean): Record<string, string> {
  const { kind, created, updated, unchanged, priceColumn, stockColumn, products, totals } = report;
  const drafts = products.filter(({ draft }) => draft).length;
  const soldOut = products.filter(({ draft, stock }) => !draft && stock === 0).length;
  const counts = (count: number): string => (count > 0 ? countThings(kind, count) : '');
  return {
    'Price from': kind === 'products' ? (priceColumn ?? 'No column') : '',
    'Stock from': products.length > 0 ? (stockColumn ?? 'No column') : '',
    'On sale':
      products.length > 0
        ? dotted(
            counted(products.length - drafts - soldOut, 'product'),
            soldOut > 0 && `${soldOut} sold out`,
            drafts > 0 && counted(drafts, 'draft'),
          )
        : '',
    [done ? 'Added' : 'To add']: counts(created),
    [done ? 'Updated' : 'To update']: counts(updated - unchanged),
    Unchanged: counts(unchanged),
    Total: totals.map(({ amount, currency }) => formatIn(currency, amount)).join(', '),
  };
}

interface FileFindingsProps {
  report: ProductImport;
  /** Whether it tells what happened, or what would. */
  done: boolean;
}

/** What could cost money comes first. */
export function FileFindings({ report, done }: FileFindingsProps): ReactElement {
  const { products, guesses, doubts, failed, refusedCsv, newCategories } = report;
  const shown = new Set([...doubts, ...guesses.map(({ message }) => message)]);
  const notes = [
    ...(newCategories.length > 0
      ? [{ message: `New categories: ${newCategories.join(', ')}.`, rows: [] }]
      : []),
    ...report.warnings.filter(({ message }) => !shown.has(message)),
  ];

  return (
    <>
      <Facts facts={factsOf(report, done)} />
      {products.length > 0 && <ProductRows products={products} />}
      {guesses.length > 0 && (
        <details className={classes.part} open={!done}>
          <summary>What was guessed ({guesses.length})</summary>
          <Notes notes={guesses} />
        </details>
      )}
      {failed.length > 0 && (
        <details className={classes.part} open>
          <summary>{counted(failed.length, 'refused row')}</summary>
          <div className="stack">
            <LongList items={failed} first={3}>
              {({ row, message }) => (
                <Row key={row} title={`Row ${row}`}>
                  {message}
                </Row>
              )}
            </LongList>
            <Button
              variant="default"
              leftSection={<IconDownload size={18} />}
              onClick={() =>
                saveFile('refused-rows.csv', new Blob([refusedCsv], { type: 'text/csv' }))
              }
            >
              Download refused rows
            </Button>
          </div>
        </details>
      )}
      {notes.length > 0 && (
        <details className={classes.part}>
          <summary>Good to know ({notes.length})</summary>
          <Notes notes={notes} />
        </details>
      )}
    </>
  );
}
