import { formatRupees } from '@pallu/rules';
import type { QueueRow } from '@pallu/sdk';
import { Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { nameOf } from '../../../components/shipping/use-bulk';
import { paths } from '../../../data/paths';

/** It has no ticks: each booking is a talk with one person, and may be paid at any moment. */
export function BookedList({ rows }: { rows: QueueRow[] }): ReactElement {
  return (
    <Rows>
      {rows.map((row) => (
        <Row key={row.id} to={paths.order(row.id)} title={nameOf(row)} picture={row.picture}>
          <p>
            <strong>{formatRupees(row.amount ?? 0)}</strong> · {row.contents}
          </p>
          <p>{row.note}</p>
        </Row>
      ))}
    </Rows>
  );
}
