import { counted } from '@pallu/rules';
import type { Earnings } from '@pallu/sdk/admin';
import { EmptyState } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Card } from '../../../components/Card';
import type { Period } from '../../../data/earnings';
import { type Figure, GAPS, isBlank } from './figures';
import { FigureTable } from './FigureTable';
import { GroupsCard } from './GroupsCard';
import { useOpening } from '../../../components/use-opening';
import { OrdersBehind } from './OrdersBehind';
import { wordPeriod } from '../../../data/periods';
import classes from './Reports.module.css';
import { SalesChart } from './SalesChart';

const SOLD_BY = {
  product: 'Product',
  category: 'Category',
  lot: 'Lot',
  channel: 'Sold in',
  source: 'Came from',
};
const REFUSED_BY = { state: 'State', courier: 'Courier' };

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
        <EmptyState title="Nothing was sold in these days" description={wordPeriod(period)} />
      </Card>
    );
  return (
    <div className={classes.columns}>
      <div className="stack">
        <Card
          title="What you earned"
          description={!isBlank(before) && `“Was” is ${wordPeriod(report.previous)}.`}
        >
          <FigureTable of={report} figures={['sales', ...deductions.filter(isUsed), 'left']} />
          {now.awaiting > 0 && (
            <p className="small">
              <Link {...linkTo({ figure: 'awaiting' })}>{counted(now.awaiting, 'more order')}</Link>{' '}
              will count once packed or paid.
            </p>
          )}
        </Card>
        <SalesChart days={report.days} />
        <Card title="Who bought">
          <FigureTable of={report} figures={['orders', 'customers', 'repeatCustomers']} />
        </Card>
      </div>
      <div className="stack">
        <GroupsCard
          title="What sold"
          description="Courier and gateway charges are taken off only by where it was sold or came from."
          groups={report.by}
          groupings={SOLD_BY}
          chosen={chosen.group}
          onChoose={(group) => onChoose({ group })}
          figures={['netSales', 'left']}
        />
        {isUsed('refused') && (
          <GroupsCard
            title="Refusals"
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
