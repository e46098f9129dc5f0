import { dayOf, startOfDay } from '@pallu/rules';

/** In India, as YYYY-MM-DD, wherever the seller happens to be. */
export function today(): string {
  return dayOf(Date.now());
}

const INDIA = '+05:30';

/** India's wall clock at this instant, as a `datetime-local` input holds it. */
export function toIndiaTime(time: number): string {
  const day = dayOf(time);
  return `${day}T${new Date(time - startOfDay(day)).toISOString().slice(11, 16)}`;
}

export function fromIndiaTime(wallClock: string): string {
  return `${wallClock}:00${INDIA}`;
}
