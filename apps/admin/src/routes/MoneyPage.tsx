import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Card, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { chosenPeriod, PeriodPicker, USUAL_PERIOD } from '../components/PeriodPicker';
import { useListParams } from '../components/use-list-params';
import { useFromHere } from '../components/way-back';
import { moneyQuery } from '../data/money';
import { paths } from '../data/paths';
import { wordPeriod } from '../data/periods';
import { Debts } from '../features/books/money/Debts';
import { Flows } from '../features/books/money/Flows';
import classes from '../features/books/money/Money.module.css';

export function MoneyPage(): ReactElement {
  const { filters, setFilters } = useListParams(USUAL_PERIOD);
  const period = chosenPeriod(filters);
  const inPeriod = useQuery(moneyQuery(period));
  // Debts are the same in any period, so they stay in place while another is chosen.
  const usual = useQuery(moneyQuery(chosenPeriod(USUAL_PERIOD)));
  const fromHere = useFromHere();

  return (
    <Page
      title={t('Money')}
      actions={
        <Button component={Link} to={paths.courierCash} state={fromHere} variant="default">
          {t('Upload COD report')}
        </Button>
      }
    >
      <Loaded query={usual}>
        {(money) => (
          <div className={classes.columns}>
            <Debts money={money} />
            <Card title={t('Money in')} description={wordPeriod(period)}>
              <PeriodPicker choice={filters} onChange={setFilters} />
              <Loaded query={inPeriod}>{(chosen) => <Flows money={chosen} />}</Loaded>
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
