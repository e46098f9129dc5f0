import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ProductImport } from '@pallu/sdk/admin';
import { Facts } from '@pallu/ui';
import { Row } from '@pallu/ui/office';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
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
    [t('Price from')]: kind === 'products' ? (priceColumn ?? t('No column')) : '',
    [t('Stock from')]: products.length > 0 ? (stockColumn ?? t('No column')) : '',
    [t('On sale')]:
      products.length > 0
        ? dotted(
            t('{count, plural, one {# product} other {# products}}', {
              count: products.length - drafts - soldOut,
            }),
            soldOut > 0 && t('{count} sold out', { count: soldOut }),
            drafts > 0 && t('{count, plural, one {# draft} other {# drafts}}', { count: drafts }),
          )
        : '',
    [done ? t('Added') : t('To add')]: counts(created),
    [done ? t('Updated') : t('To update')]: counts(updated - unchanged),
    [t('Unchanged')]: counts(unchanged),
    [t('Total')]: totals.map(({ amount, currency }) => formatIn(currency, amount)).join(', '),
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
      ? [{ message: t('New categories: {names}.', { names: newCategories }), rows: [] }]
      : []),
    ...report.warnings.filter(({ message }) => !shown.has(message)),
  ];

  return (
    <>
      <Facts facts={factsOf(report, done)} />
      {products.length > 0 && <ProductRows products={products} />}
      {guesses.length > 0 && (
        <details className={classes.part} open={!done}>
          <summary>{t('What was guessed ({count})', { count: guesses.length })}</summary>
          <Notes notes={guesses} />
        </details>
      )}
      {failed.length > 0 && (
        <details className={classes.part} open>
          <summary>
            {t('{count, plural, one {# refused row} other {# refused rows}}', {
              count: failed.length,
            })}
          </summary>
          <div className="stack">
            <LongList items={failed} first={3}>
              {({ row, message }) => (
                <Row key={row} title={t('Row {row}', { row })}>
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
              {t('Download refused rows')}
            </Button>
          </div>
        </details>
      )}
      {notes.length > 0 && (
        <details className={classes.part}>
          <summary>{t('Good to know ({count})', { count: notes.length })}</summary>
          <Notes notes={notes} />
        </details>
      )}
    </>
  );
}
