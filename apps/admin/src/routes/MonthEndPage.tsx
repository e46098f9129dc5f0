import { NativeSelect } from '@mantine/core';
import { t } from '@pallu/messages';
import { Card, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../components/Loaded';
import { Revenue } from '../components/Revenue';
import { monthReviewQuery } from '../data/month-end';
import { Gstr3b } from '../features/books/month-end/Gstr3b';
import { MissingCodes } from '../features/books/month-end/MissingCodes';
import { MonthFiles } from '../features/books/month-end/MonthFiles';
import { MonthProblems } from '../features/books/month-end/MonthProblems';
import { daysOf, recentMonths, usualMonth } from '../features/books/month-end/months';

export function MonthEndPage(): ReactElement {
  const [month, setMonth] = useState(usualMonth);
  const review = useQuery(monthReviewQuery(month));
  return (
    <Page
      narrow
      title={t('Month end')}
      actions={
        <NativeSelect
          aria-label={t('Month')}
          data={recentMonths()}
          value={month}
          onChange={({ target }) => setMonth(target.value)}
        />
      }
    >
      <Card title={t('Orders placed in the month')}>
        <Revenue filter={daysOf(month)} />
      </Card>
      <MissingCodes month={month} />
      <Loaded query={review}>
        {({ problems, gstr3b, filled }) => (
          <>
            <MonthProblems problems={problems} />
            <MonthFiles month={month} filled={filled} />
            <Gstr3b rows={gstr3b} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
