import { DAY, dayOf } from '@pallu/rules';

/** Up to each age, the last copy of each period is kept. */
const SPANS: { within: number; periodOf: (time: number) => string }[] = [
  { within: DAY, periodOf: String },
  { within: 30 * DAY, periodOf: dayOf },
  { within: 365 * DAY, periodOf: (time) => dayOf(time).slice(0, 7) },
];

/** Of the times at which copies were made, those to keep. The newest stays, however old. */
export function copiesToKeep(times: number[], now: number): Set<number> {
  const sorted = times.toSorted((left, right) => left - right);
  const lasts = SPANS.flatMap(({ within, periodOf }) => {
    const young = sorted.filter((time) => now - time <= within);
    return [...new Map(young.map((time) => [periodOf(time), time])).values()];
  });
  return new Set([...lasts, ...sorted.slice(-1)]);
}
