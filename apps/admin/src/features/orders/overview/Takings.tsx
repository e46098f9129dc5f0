import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Card } from '../../../components/Card';
import { Chips } from '../../../components/Chips';
import { Loaded } from '../../../components/Loaded';
import { Revenue } from '../../../components/Revenue';
import { addDays, today } from '../../../data/days';
import { revenueByDayQuery } from '../../../data/reports';
import { RevenueChart } from './RevenueChart';

const PERIODS = { '7': '7 days', '30': '30 days', '90': '90 days' };

export function Takings(): ReactElement {
  const [period, setPeriod] = useState<keyof typeof PERIODS>('30');
  const days = { from: addDays(today(), 1 - Number(period)), to: today() };
  const query = useQuery(revenueByDayQuery(days));

  return (
    <Card title="Sales over time">
      <Chips label="Period" options={PERIODS} value={period} onChange={setPeriod} />
      <Revenue filter={days} />
      <Loaded query={query}>{(sales) => <RevenueChart key={sales.length} days={sales} />}</Loaded>
    </Card>
  );
}
