import { type PointerEvent, type ReactElement, useState } from 'react';
import classes from './BarChart.module.css';

interface Bar {
  label: string;
  now: number;
  /** Drawn paler, behind it. */
  before: number;
  /** What is read out when it is picked. */
  description: string;
}

interface BarChartProps {
  label: string;
  bars: Bar[];
  /** Words a mark on the scale. */
  formatMark: (value: number) => string;
}

const LEAST_SCALE = 1000;

/** The least round figure that is not below `value`. */
function roundUp(value: number): number {
  if (value <= 0) return 0;
  const magnitude = 10 ** Math.floor(Math.log10(value));
  return magnitude * ([1, 2, 3, 4, 6, 8].find((step) => step * magnitude >= value) ?? 10);
}

function column(value: number): { y: number; height: number } {
  return { y: -Math.max(0, value), height: Math.abs(value) };
}

/** Two periods, bar by bar. A finger, a mouse or the arrow keys pick the bar that is read out above it. */
export function BarChart({ label, bars, formatMark }: BarChartProps): ReactElement | null {
  const [picked, setPicked] = useState(Infinity);
  const index = Math.min(picked, bars.length - 1);
  const shown = bars[index];
  if (!shown) return null;
  const values = bars.flatMap(({ now, before }) => [now, before]);
  const top = roundUp(Math.max(LEAST_SCALE, ...values));
  const bottom = 0 - roundUp(-Math.min(...values));

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPicked(Math.max(0, Math.floor(((clientX - left) / width) * bars.length)));
  }

  return (
    <figure className={classes.chart}>
      <figcaption>{shown.description}</figcaption>
      <div className={classes.scale} aria-hidden>
        {[top, (top + bottom) / 2, bottom].map((mark) => (
          <span key={mark}>{formatMark(mark)}</span>
        ))}
      </div>
      <div className={classes.plot} onPointerMove={point} onPointerDown={point}>
        <svg
          aria-hidden
          viewBox={`0 ${-top} ${bars.length} ${top - bottom}`}
          preserveAspectRatio="none"
        >
          {bars.map((bar, at) => (
            <g key={bar.label} data-picked={at === index || undefined}>
              <rect className={classes.before} x={at + 0.05} width={0.9} {...column(bar.before)} />
              <rect className={classes.now} x={at + 0.2} width={0.6} {...column(bar.now)} />
            </g>
          ))}
          <line x2={bars.length} />
        </svg>
        <input
          type="range"
          aria-label={label}
          aria-valuetext={shown.description}
          max={bars.length - 1}
          value={index}
          onChange={({ target }) => setPicked(target.valueAsNumber)}
        />
      </div>
      <div className={classes.ends}>
        <span>{bars[0]?.label}</span>
        <span>{bars.at(-1)?.label}</span>
      </div>
    </figure>
  );
}
