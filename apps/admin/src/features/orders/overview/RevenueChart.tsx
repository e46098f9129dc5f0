import { formatDate, formatMoney } from '@pallu/rules';
import { type PointerEvent, type ReactElement, useState } from 'react';
import { counted } from '../../../data/words';
import classes from './RevenueChart.module.css';

const SHORT = new Intl.NumberFormat('en-IN', {
  style: 'currency',
  currency: 'INR',
  notation: 'compact',
  maximumFractionDigits: 1,
});
const EMPTY_SCALE = 1000;

interface Day {
  day: string;
  revenue: number;
  orders: number;
}

/** The least round figure that is not below `value`, and whose half is round too. */
function roundUp(value: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(value));
  return magnitude * ([1, 2, 3, 4, 6, 8].find((step) => step * magnitude >= value) ?? 10);
}

function describe({ day, revenue, orders }: Day): string {
  return `${formatDate(day)}: ${formatMoney(revenue)} from ${counted(orders, 'order')}`;
}

/** A bar for each day. A finger, a mouse or the arrow keys pick the day that is read out above it. */
export function RevenueChart({ days }: { days: Day[] }): ReactElement | null {
  const [picked, setPicked] = useState(Infinity);
  const index = Math.min(picked, days.length - 1);
  const [first, shown, last] = [days[0], days[index], days.at(-1)];
  const top = roundUp(Math.max(EMPTY_SCALE, ...days.map(({ revenue }) => revenue)));
  if (!first || !shown || !last) return null;

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPicked(Math.max(0, Math.floor(((clientX - left) / width) * days.length)));
  }

  return (
    <figure className={`small ${classes.chart}`}>
      <figcaption>{describe(shown)}</figcaption>
      <div className={`muted ${classes.scale}`} aria-hidden>
        {[top, top / 2, 0].map((mark) => (
          <span key={mark}>{SHORT.format(mark)}</span>
        ))}
      </div>
      <div className={classes.bars} onPointerMove={point} onPointerDown={point}>
        {days.map(({ day, revenue }) => (
          <span
            key={day}
            data-picked={day === shown.day || undefined}
            style={{ height: `${(100 * revenue) / top}%` }}
          />
        ))}
        <input
          type="range"
          className="visually-hidden"
          aria-label="Sales by day"
          aria-valuetext={describe(shown)}
          max={days.length - 1}
          value={index}
          onChange={({ target }) => setPicked(target.valueAsNumber)}
        />
      </div>
      <div className={`muted ${classes.dates}`}>
        <span>{formatDate(first.day)}</span>
        <span>{formatDate(last.day)}</span>
      </div>
    </figure>
  );
}
