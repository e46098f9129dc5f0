import { NativeSelect } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { Card } from '../components/Card';
import { Page } from '../components/Page';
import { Revenue } from '../components/Revenue';
import { MissingCodes } from '../features/books/month-end/MissingCodes';
import { MonthFiles } from '../features/books/month-end/MonthFiles';
import { daysOf, recentMonths, usualMonth } from '../features/books/month-end/months';

export function MonthEndPage(): ReactElement {
  const [month, setMonth] = useState(usualMonth);
  return (
    <Page
      narrow
      title="Month end"
      actions={
        <NativeSelect
          aria-label="Month"
          data={recentMonths()}
          value={month}
          onChange={({ target }) => setMonth(target.value)}
        />
      }
    >
      <Card title="Orders placed in the month">
        <Revenue filter={daysOf(month)} />
      </Card>
      <MissingCodes month={month} />
      <MonthFiles month={month} />
    </Page>
  );
}
