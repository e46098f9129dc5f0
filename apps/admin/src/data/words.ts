/** The parts that have something to say, with a dot between them. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** For a select, from each value and its words. */
export function toOptions(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** An amount in its own currency, never converted: "€14,089.04". */
export function formatIn(currency: string, amount: number): string {
  return amount.toLocaleString('en-IN', { style: 'currency', currency });
}
