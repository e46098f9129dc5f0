import { t } from '@pallu/messages';
import { formatDate, formatRupees } from '@pallu/rules';
import type { Earnings } from '@pallu/sdk/admin';
import { BarChart } from '@pallu/ui';
import type { ReactElement } from 'react';
import { wordPeriod } from '../../../data/periods';

const SHORT = new Intl.NumberFormat('en-IN', {
  style: 'currency',
  currency: 'INR',
  notation: 'compact',
  maximumFractionDigits: 1,
});
/** More would be too thin for a finger, so longer periods go by the week. */
const MOST_DAYS = 45;

export function SalesChart({ days }: Pick<Earnings, 'days'>): ReactElement {
  const step = days.length > MOST_DAYS ? 7 : 1;
  const bars = days.flatMap(({ day: from }, index) => {
    if (index % step > 0) return [];
    const within = days.slice(index, index + step);
    const total = (when: 'now' | 'before'): number =>
      within.reduce((all, day) => all + day[when], 0);
    const [now, before] = [total('now'), total('before')];
    const dates = wordPeriod({ from, to: within.at(-1)?.day ?? from });
    const description = t('{dates}: {now}, was {before}', {
      dates,
      now: formatRupees(now),
      before: formatRupees(before),
    });
    return { label: formatDate(from), now, before, description };
  });

  return (
    <>
      <BarChart
        key={days.length}
        label={step === 1 ? t('Sales by day') : t('Sales by week')}
        bars={bars}
        formatMark={(value) => SHORT.format(value)}
      />
      {bars.some(({ before }) => before !== 0) && (
        <p className="muted small">{t('The pale bars are the period before.')}</p>
      )}
    </>
  );
}
