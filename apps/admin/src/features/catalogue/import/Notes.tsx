import type { ProductImport } from '@pallu/sdk/admin';
import type { ReactElement } from 'react';
import classes from './Import.module.css';
import { LongList } from './LongList';
import { wordRows } from './words';

export function Notes({ notes }: { notes: ProductImport['warnings'] }): ReactElement {
  return (
    <LongList items={notes}>
      {({ message, rows }) => (
        <li key={message} className={classes.note}>
          {message} <span className="muted small">{wordRows(rows)}</span>
        </li>
      )}
    </LongList>
  );
}
