import { t } from '@pallu/messages';
import { toast } from '@pallu/ui';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../components/Loaded';
import { chosenPeriod, PeriodPicker, USUAL_PERIOD } from '../components/PeriodPicker';
import { useListParams } from '../components/use-list-params';
import { earningsQuery } from '../data/earnings';
import { EarningsView } from '../features/books/reports/EarningsView';
import { LowStock } from '../features/books/reports/LowStock';
import classes from '../features/books/reports/Reports.module.css';
import { StockCard } from '../features/books/reports/StockCard';
import { PromotionDialog } from '../features/checkout/promotions/PromotionDialog';

const DEFAULTS = { ...USUAL_PERIOD, group: '', refusals: '' };

export function ReportsPage(): ReactElement {
  const { filters, setFilters } = useListParams(DEFAULTS);
  const period = chosenPeriod(filters);
  const query = useQuery(earningsQuery(period));
  const [unsold, setUnsold] = useState<string[]>();

  return (
    <Page title={t('Reports')}>
      <PeriodPicker choice={filters} onChange={setFilters} />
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
          onSaved={() => toast.success(t('The offer is saved. It is listed under Offers.'))}
          onClose={() => setUnsold(undefined)}
        />
      )}
    </Page>
  );
}
