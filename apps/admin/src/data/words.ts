import { say, type Words } from '@pallu/messages';

type Part = Words | false | null | undefined;

/** The parts that have something to say, with a dot between them. */
export function dotted(...parts: Part[]): string {
  return parts.flatMap((part) => (part ? say(part) : [])).join(' · ');
}

/** Whole sentences, one after another. */
export function sentences(...parts: Part[]): string {
  return parts.flatMap((part) => (part ? say(part) : [])).join(' ');
}

export function sayEach<Key extends string>(labels: Record<Key, Words>): Record<Key, string> {
  return Object.fromEntries(toOptions(labels).map(({ value, label }) => [value, label])) as Record<
    Key,
    string
  >;
}

/** For a select, from each value and its words. */
export function toOptions(labels: Record<string, Words>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label: say(label) }));
}

/** An amount in its own currency, never converted: "€14,089.04". */
export function formatIn(currency: string, amount: number): string {
  return amount.toLocaleString('en-IN', { style: 'currency', currency });
}
