export const TURN = Math.PI * 2;

export function clamp(value: number, low = 0, high = 1): number {
  return value < low ? low : value > high ? high : value;
}

export function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from));
  return t * t * (3 - 2 * t);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A smooth curve through evenly spaced values, for `t` from 0 to 1. */
export function spline(...values: number[]): (t: number) => number {
  const last = values.length - 1;
  const at = (index: number): number => values[index] ?? 0;
  return (t) => {
    const index = clamp(Math.floor(t * last), 0, last - 1);
    const f = t * last - index;
    const [b, c] = [at(index), at(index + 1)];
    const a = index > 0 ? at(index - 1) : 2 * b - c;
    const d = index + 1 < last ? at(index + 2) : 2 * c - b;
    return b + 0.5 * f * (c - a + f * (2 * a - 5 * b + 4 * c - d + f * (3 * (b - c) + d - a)));
  };
}
