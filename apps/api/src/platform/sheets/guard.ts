const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATE = `\\d{1,4}[ /-]?${MONTH}(?:[ /-]?\\d{1,4})?|${MONTH}[ /-]?\\d{1,4}`;
/** Text that a spreadsheet would turn into a number, a date or a truth value. */
const CONVERTED = new RegExp(`^'*(?:[.(]?\\d[\\d .,/:%)e+-]*|${DATE}|true|false)$`, 'i');

/** A leading apostrophe keeps a SKU such as 00123, or a size such as 6-8, as it is through Excel. */
export function guard(text: string): string {
  return CONVERTED.test(text) ? `'${text}` : text;
}

/** Takes off the apostrophe that `toCsv` puts before what could run as a formula. */
export function unguardFormula(text: string): string {
  return text.replace(/^'(?='*[=+\-@\t\r])/, '');
}

/** Takes off either apostrophe, Shopify's too, and leaves the one in "'90s print" alone. */
export function unguard(text: string): string {
  if (!text.startsWith("'")) return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
  return CONVERTED.test(text) ? text.slice(1) : unguardFormula(text);
}
