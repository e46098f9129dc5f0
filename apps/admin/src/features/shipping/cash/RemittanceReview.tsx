import { counted, formatMoney } from '@pallu/rules';
import type { RemittanceReport } from '@pallu/sdk';
import { Tag, type Tone } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { Row, Rows } from '../../../components/Rows';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

/** What needs a look comes first. */
const OUTCOMES: Record<RemittanceReport['rows'][number]['outcome'], [title: string, tone: Tone]> = {
  short: ['Short', 'bad'],
  over: ['Customer paid extra', 'warning'],
  refused: ['Could not be used', 'bad'],
  unknown: ['Unknown parcels', 'warning'],
  pending: ['Not paid out yet', 'neutral'],
  paid: ['Paid in full', 'good'],
  'recorded-before': ['Recorded before', 'neutral'],
};

export function RemittanceReview({ report }: { report: RemittanceReport }): ReactElement[] {
  return Object.entries(OUTCOMES).flatMap(([outcome, [title, tone]]) => {
    const rows = report.rows.filter((row) => row.outcome === outcome);
    if (rows.length === 0) return [];
    return (
      <Card
        key={outcome}
        title={title}
        description={
          outcome === 'over'
            ? 'The extra is not yours. Once it is recorded, open the order to see what you must refund.'
            : undefined
        }
        action={<Tag tone={tone}>{counted(rows.length, 'parcel')}</Tag>}
      >
        <Rows>
          {rows.map(({ row, order, trackingNumber, amount, message }) => (
            <Row
              key={row}
              title={dotted(order ? `#${order.number}` : `Row ${row}`, trackingNumber)}
              to={order ? paths.order(order._id) : undefined}
              aside={<span className="figures">{formatMoney(amount)}</span>}
            >
              {outcome !== 'paid' && message}
            </Row>
          ))}
        </Rows>
      </Card>
    );
  });
}
