import { Button } from '@mantine/core';
import { formatMoney } from '@pallu/rules';
import type { ProductImport } from '@pallu/sdk/admin';
import { Tag } from '@pallu/ui';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '../../../components/Card';
import { Figures } from '../../../components/Figures';
import { Row } from '../../../components/Rows';
import { saveFile } from '../../../data/files';
import { counted, dotted } from '../../../data/words';
import classes from './ImportReport.module.css';
import { LongList } from './LongList';

const ROWS_NAMED = 8;

function rowWords(rows: number[]): string {
  if (rows.length === 0) return '';
  const rest =
    rows.length > ROWS_NAMED
      ? ` and ${(rows.length - ROWS_NAMED).toLocaleString('en-IN')} more`
      : '';
  return `${rows.length === 1 ? 'Row' : 'Rows'} ${rows.slice(0, ROWS_NAMED).join(', ')}${rest}`;
}

interface ImportReportProps {
  report: ProductImport;
  /** Whether it tells what happened, or what would. */
  done: boolean;
  /** Stands right below the figures. */
  children?: ReactNode;
}

export function ImportReport({ report, done, children }: ImportReportProps): ReactElement {
  const { created, updated, failed, warnings, products, newCategories, refusedCsv } = report;
  const figure = (count: number): string => count.toLocaleString('en-IN');
  const notes = [
    ...(newCategories.length > 0
      ? [{ message: `New categories: ${newCategories.join(', ')}.`, rows: [] }]
      : []),
    ...warnings,
  ];

  return (
    <>
      <Card
        title={done ? 'Import finished' : 'Preview'}
        description={!done && 'Nothing has been changed yet.'}
      >
        <Figures
          figures={{
            [done ? 'Added' : 'To add']: figure(created),
            [done ? 'Updated' : 'To update']: figure(updated),
            'Rows refused': figure(failed.length),
          }}
        />
      </Card>
      {children}
      {failed.length > 0 && (
        <Card title="Refused rows" description="Download them, mend them and import that file.">
          <LongList items={failed}>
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
        </Card>
      )}
      {notes.length > 0 && (
        <Card title="Good to know">
          <LongList items={notes}>
            {({ message, rows }) => (
              <li key={message} className={classes.note}>
                {message} <span className="muted small">{rowWords(rows)}</span>
              </li>
            )}
          </LongList>
        </Card>
      )}
      {products.length > 0 && (
        <Card title={counted(products.length, 'product')}>
          <LongList items={products}>
            {({ row, action, name, category, price, variants, draft }) => (
              <Row
                key={row}
                title={name}
                aside={
                  action === 'create' ? <Tag tone="good">New</Tag> : <Tag tone="info">Update</Tag>
                }
              >
                {dotted(
                  `Row ${row}`,
                  category,
                  formatMoney(price),
                  variants > 1 && counted(variants, 'variant'),
                  draft && 'Draft',
                )}
              </Row>
            )}
          </LongList>
        </Card>
      )}
    </>
  );
}
