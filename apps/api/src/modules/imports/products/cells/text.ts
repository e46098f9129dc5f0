import { compile } from 'html-to-text';
import { joinOptions, MAX_TAG_LENGTH, MAX_TAGS, OPTION_SEPARATOR } from '@pallu/rules';
import { unique } from '../../../../platform/collections';

const MARKUP =
  /<\/?(?:p|br|div|span|ul|ol|li|h[1-6]|strong|b|em|i|a|img|table|meta|style|script|iframe)\b[^<>]*>/i;

const toText = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({
      selector,
      format: 'inlineSurround',
      options: { suffix: ' ' },
    })),
    ...['img', 'hr', 'style', 'script', 'iframe'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({
      selector,
      options: { uppercase: false },
    })),
  ],
});

export function looksLikeHtml(text: string): boolean {
  return MARKUP.test(text);
}

/** The words of a description, with its paragraphs and lists. Without any tags, its lines stay. */
export function htmlToText(html: string): string {
  const source = looksLikeHtml(html) ? html : html.replaceAll('<', '&lt;').replaceAll('\n', '<br>');
  return toText(source)
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** Entries between commas. A backslash keeps a comma inside an entry, as in WooCommerce. */
export function splitList(text: string): string[] {
  return unique(text.split(/(?<!\\),/).map((entry) => entry.replaceAll('\\,', ',').trim())).filter(
    Boolean,
  );
}

/** Those that a product can keep. Other shops put whole sentences of data among their tags. */
export function splitTags(text: string): string[] {
  return splitList(text)
    .filter((tag) => tag.length <= MAX_TAG_LENGTH)
    .slice(0, MAX_TAGS);
}

export function joinList(entries: string[]): string {
  return entries.map((entry) => entry.replaceAll(',', '\\,')).join(', ');
}

const ESCAPED_SEPARATOR = ' \\/ ';

/** Options in one cell. Among several, a backslash keeps a slash inside its part: "S \/ M / Red". */
export function escapeOptions(parts: string[]): string {
  const escaped = parts.map((part) => part.replaceAll(OPTION_SEPARATOR, ESCAPED_SEPARATOR));
  return joinOptions(parts.length > 1 ? escaped : parts);
}

/** Nothing for a cell without such a backslash, which is read as any title is. */
export function unescapeOptions(cell = ''): string[] | undefined {
  if (!cell.includes(ESCAPED_SEPARATOR)) return undefined;
  return cell
    .split(OPTION_SEPARATOR)
    .map((part) => part.replaceAll(ESCAPED_SEPARATOR, OPTION_SEPARATOR).trim());
}

/** A URL may hold commas itself, so a list parts only where another one begins. */
export function splitLinks(text: string): string[] {
  const links = text.split(/[,;|\s](?=https?:\/\/|\/media\/)|,\s|\n/i);
  return unique(
    links.map((link) =>
      link
        .trim()
        .replace(/^[,;|]|[,;|]$/g, '')
        .trim(),
    ),
  ).filter(Boolean);
}
