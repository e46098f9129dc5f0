export interface Clock {
  /** Epoch milliseconds. */
  now(): number;
}

export const systemClock: Clock = { now: () => Date.now() };

export function toIsoTime(time: number): string {
  return new Date(time).toISOString();
}
