import { msg, type Phrase, say, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { RemittanceReport } from '@pallu/sdk';
import { Tag, type Tone } from '@pallu/ui';
import { Card, Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

/** What needs a look comes first. */
const OUTCOMES: Record<RemittanceReport['rows'][number]['outcome'], [title: Phrase, tone: Tone]> = {
  short: [msg('Paid less'), 'bad'],
  over: [msg('Customer paid extra'), 'warning'],
  refused: [msg('Could not be used'), 'bad'],
  unknown: [msg('Unknown parcels'), 'warning'],
  pending: [msg('Not paid out yet'), 'neutral'],
  paid: [msg('Paid in full'), 'good'],
  'recorded-before': [msg('Recorded before'), 'neutral'],
};

export function RemittanceReview({ report }: { report: RemittanceReport }): ReactElement[] {
  return Object.entries(OUTCOMES).flatMap(([outcome, [title, tone]]) => {
    const rows = report.rows.filter((row) => row.outcome === outcome);
    if (rows.length === 0) return [];
    return (
      <Card
        key={outcome}
        title={say(title)}
        description={
          outcome === 'over'
            ? t(
                'The extra is not yours. Once it is recorded, open the order to see what you must refund.',
              )
            : undefined
        }
        action={
          <Tag tone={tone}>
            {t('{count, plural, one {# parcel} other {# parcels}}', { count: rows.length })}
          </Tag>
        }
      >
        <Rows>
          {rows.map(({ row, order, trackingNumber, amount, message }) => (
            <Row
              key={row}
              title={dotted(order ? `#${order.number}` : t('Row {row}', { row }), trackingNumber)}
              to={order ? paths.order(order._id) : undefined}
              aside={<span className="figures">{formatRupees(amount)}</span>}
            >
              {outcome !== 'paid' && message}
            </Row>
          ))}
        </Rows>
      </Card>
    );
  });
}
