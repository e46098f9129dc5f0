// A file saved in a Windows code page has a question mark where the rupee sign was.
const RUPEES = /^(?:₹|\?|rs\.?|inr|रु\.?)\s*|\s*(?:\/[-=]|₹|rs\.?|inr|rupees)$/gi;
const UNITS = /\s*(?:m|mtrs?|metres?|meters?|pcs?|pieces?|nos|units?)\.?$/i;
const MAX_LENGTH = 40;

const FORMS: [pattern: RegExp, toPlain: (text: string) => string][] = [
  // Three digits after a lone point are thousands in much of the world, and a fraction here.
  [/^(?![1-9]\d{0,2}\.\d{3}$)(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,2})?$/i, (text) => text],
  // 1,25,000.50 and 125,000.50, also grouped by spaces or apostrophes.
  [/^[1-9]\d{0,2}(?:[, '’]\d{2,3})*[, '’]\d{3}(?:\.\d+)?$/, (text) => text.replace(/[, '’]/g, '')],
  // 19,99 and 1.299,50
  [
    /^(?:\d+|[1-9]\d{0,2}(?:[. ]\d{3})+),\d{1,2}$/,
    (text) => text.replace(/[. ]/g, '').replace(',', '.'),
  ],
  [/^[1-9]\d{0,2}(?:\.\d{3}){2,}$/, (text) => text.replaceAll('.', '')],
];

/** A number as people write it, or nothing if there is any doubt about what was meant. */
function parseNumber(written: string, decoration: RegExp): number | undefined {
  if (written.length > MAX_LENGTH) return undefined;
  const text = written.normalize('NFKC').replace(/\s+/g, ' ').trim().replace(decoration, '');
  const [, sign = '', digits = ''] = /^([-−+]?) ?(.*)$/.exec(text) ?? [];
  const [, toPlain] = FORMS.find(([pattern]) => pattern.test(digits)) ?? [];
  if (!toPlain) return undefined;
  const value = Number(toPlain(digits));
  return value > 0 && /[-−]/.test(sign) ? -value : value;
}

export function parseRupees(written: string): number | undefined {
  return parseNumber(written, RUPEES);
}

/** Pieces or metres. */
export function parseQuantity(written: string): number | undefined {
  return parseNumber(written, UNITS);
}
