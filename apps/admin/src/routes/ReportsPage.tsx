import { TextInput } from '@mantine/core';
import { toast } from '@pallu/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Chips } from '../components/Chips';
import { Loaded } from '../components/Loaded';
import { Page } from '../components/Page';
import { oneOf, useListParams } from '../components/use-list-params';
import { earningsQuery } from '../data/earnings';
import { EarningsView } from '../features/books/reports/EarningsView';
import { LowStock } from '../features/books/reports/LowStock';
import { periodOf, PERIODS, wordPeriod } from '../features/books/reports/periods';
import classes from '../features/books/reports/Reports.module.css';
import { StockCard } from '../features/books/reports/StockCard';
import { PromotionDialog } from '../features/checkout/promotions/PromotionDialog';

const DEFAULTS = { period: '30-days', from: '', to: '', group: '', refusals: '' };
const DAY_PATTERN = /^2\d{3}-\d\d-\d\d$/;

export function ReportsPage(): ReactElement {
  const { filters, setFilters } = useListParams(DEFAULTS);
  const name = oneOf(PERIODS, filters.period);
  const [from = '', to = ''] = [filters.from, filters.to].map((day) => DAY_PATTERN.exec(day)?.[0]);
  const period = periodOf(name, { from, to });
  const query = useQuery(earningsQuery(period));
  const [unsold, setUnsold] = useState<string[]>();

  return (
    <Page title="Reports" description={wordPeriod(period)}>
      <Chips
        label="Period"
        options={PERIODS}
        value={name}
        onChange={(next) => setFilters({ period: next })}
      />
      {name === 'chosen' && (
        <div className="pairs">
          {(['from', 'to'] as const).map((end) => (
            <TextInput
              key={end}
              label={end === 'from' ? 'From' : 'To'}
              type="date"
              defaultValue={period[end]}
              onChange={({ target }) => setFilters({ [end]: target.value })}
            />
          ))}
        </div>
      )}
      <Loaded query={query}>
        {(report) => (
          <EarningsView report={report} period={period} chosen={filters} onChoose={setFilters} />
        )}
      </Loaded>
      <div className={classes.columns}>
        <StockCard onSale={setUnsold} />
        <LowStock />
      </div>
      {unsold && (
        <PromotionDialog
          promotion={undefined}
          productIds={unsold}
          onSaved={() => toast.success('The sale is set. It is listed under Sales.')}
          onClose={() => setUnsold(undefined)}
        />
      )}
    </Page>
  );
}
