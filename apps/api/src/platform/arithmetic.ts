/** `amount × numerator ÷ denominator`, exactly, rounded half up. The shop's one rounding rule. */
export function scale(amount: number, numerator: number, denominator: number): number {
  const doubled = 2n * BigInt(amount) * BigInt(numerator) + BigInt(denominator);
  return Number(doubled / (2n * BigInt(denominator)));
}

/** Rates are hundredths of a percent: 500 is 5%. */
export const WHOLE = 10_000;

export function percentOf(amount: number, rate: number): number {
  return scale(amount, rate, WHOLE);
}

/**
 * Shares `total` in proportion to the weights, or equally if they are all zero. The spare paise go
 * to the largest remainders, the earlier first, so the shares always add up.
 */
export function prorate(total: number, weights: number[]): number[] {
  const parts = weights.some((weight) => weight > 0) ? weights.map(BigInt) : weights.map(() => 1n);
  const whole = parts.reduce((all, part) => all + part, 0n);
  const shares = parts.map((part) => ({
    paise: Number((BigInt(total) * part) / whole),
    remainder: (BigInt(total) * part) % whole,
  }));
  const spare = shares.reduce((left, { paise }) => left - paise, total);
  const favoured = shares.toSorted((left, right) => Number(right.remainder - left.remainder));
  for (const share of favoured.slice(0, spare)) share.paise += 1;
  return shares.map(({ paise }) => paise);
}
