import { escapeHtml } from '@pallu/rules';

/** An opening tag. Attributes without a value are left out, and every value stays text. */
export function tag(name: string, attributes: Record<string, string | undefined>): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeHtml(value)}"`,
  );
  return `<${name}${written.join('')}>`;
}

/** Data for scripts or crawlers to read. No text in it can close the element. */
export function jsonScript(attributes: { type: string; id?: string }, value: unknown): string {
  return `${tag('script', attributes)}${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
}
