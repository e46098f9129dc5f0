import { msg, t } from '@pallu/messages';
import type { Earnings } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import { Card } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { Period } from '../../../data/earnings';
import { type Figure, GAPS, isBlank } from './figures';
import { FigureTable } from './FigureTable';
import { GroupsCard } from './GroupsCard';
import { Headline } from './Headline';
import { useOpening } from '../../../components/use-opening';
import { OrdersBehind } from './OrdersBehind';
import { wordPeriod } from '../../../data/periods';
import classes from './Reports.module.css';
import { SalesChart } from './SalesChart';

const SOLD_BY = {
  product: msg('Product'),
  category: msg('Category'),
  lot: msg('Lot'),
  channel: msg('Sold in'),
  source: msg('Came from'),
};
const REFUSED_BY = { state: msg('State'), courier: msg('Courier') };

interface EarningsViewProps {
  report: Earnings;
  period: Period;
  chosen: { group: string; refusals: string };
  onChoose: (changes: Partial<EarningsViewProps['chosen']>) => void;
}

export function EarningsView({
  report,
  period,
  chosen,
  onChoose,
}: EarningsViewProps): ReactElement {
  const { params, linkTo } = useOpening();
  const { now, before } = report;
  const isUsed = (figure: Figure): boolean =>
    [figure, GAPS[figure] ?? figure].some((each) => now[each] !== 0 || before[each] !== 0);
  const deductions: Figure[] = ['returns', 'tax', 'cost', 'courier', 'gateway'];

  if (isBlank(now) && isBlank(before))
    return (
      <Card>
        <EmptyState title={t('Nothing was sold in these days')} description={wordPeriod(period)} />
      </Card>
    );
  return (
    <div className={classes.columns}>
      <div className={classes.wide}>
        <Card>
          <p className="muted small">{wordPeriod(period)}</p>
          <Headline report={report} />
          <SalesChart days={report.days} />
        </Card>
      </div>
      <div className="stack">
        <Card
          title={t('What you earned')}
          description={
            !isBlank(before) && t('“Was” is {period}.', { period: wordPeriod(report.previous) })
          }
        >
          <FigureTable of={report} figures={['sales', ...deductions.filter(isUsed), 'left']} />
          <p className="muted small">{t('Rent, wages, packing and stitching are not counted.')}</p>
          {now.awaiting > 0 && (
            <p className="small">
              <Link {...linkTo({ figure: 'awaiting' })}>
                {t(
                  '{count, plural, one {# more order will count once packed or paid.} other {# more orders will count once packed or paid.}}',
                  { count: now.awaiting },
                )}
              </Link>
            </p>
          )}
        </Card>
        <Card title={t('Who bought')}>
          <FigureTable of={report} figures={['orders', 'customers', 'repeatCustomers']} />
        </Card>
      </div>
      <div className="stack">
        <GroupsCard
          title={t('What sold')}
          description={t(
            'Sales include shipping and fees. For a product, category or lot, profit is before courier and gateway charges.',
          )}
          groups={report.by}
          groupings={SOLD_BY}
          chosen={chosen.group}
          onChoose={(group) => onChoose({ group })}
          figures={['netSales', 'left']}
        />
        {isUsed('refused') && (
          <GroupsCard
            title={t('RTO')}
            groups={report.by}
            groupings={REFUSED_BY}
            chosen={chosen.refusals}
            onChoose={(refusals) => onChoose({ refusals })}
            figures={['refused', 'parcels']}
          />
        )}
      </div>
      {params.has('figure') && <OrdersBehind report={report} period={period} />}
    </div>
  );
}
