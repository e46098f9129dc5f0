import { type ReactElement, useSyncExternalStore } from 'react';
import classes from './Countdown.module.css';

const UNITS = [
  ['days', 86_400, Infinity],
  ['hours', 3600, 24],
  ['minutes', 60, 60],
  ['seconds', 1, 60],
] as const;

function everyTick(onTick: () => void): () => void {
  const timer = setInterval(onTick, 250);
  return () => clearInterval(timer);
}

/** The time left until an instant by this device's clock. Until that is known, it keeps its room. */
export function Countdown({ until }: { until: number | undefined }): ReactElement {
  const left = useSyncExternalStore(
    everyTick,
    () => until && Math.max(0, Math.ceil((until - Date.now()) / 1000)),
    () => undefined,
  );
  return (
    <p role="timer" className={classes.countdown}>
      {UNITS.map(([unit, seconds, most]) => (
        <span key={unit}>
          <b>{left === undefined ? '–' : Math.floor(left / seconds) % most}</b> {unit}
        </span>
      ))}
    </p>
  );
}
