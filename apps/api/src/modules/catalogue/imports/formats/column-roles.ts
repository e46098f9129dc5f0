/** What a heading says that its column holds. `other` is a price or a count of something else. */
export type Role =
  | 'selling'
  | 'plain'
  | 'regular'
  | 'sale'
  | 'list'
  | 'cost'
  | 'unclearPrice'
  | 'current'
  | 'stock'
  | 'unclearStock'
  | 'other';

const any = (words: string): RegExp => new RegExp(`(?:^| )(?:${words})(?= |$)`, 'u');

const PRICE = any('prices?|rates?|mrp|m r p|rrp|cost|amount|sp|isp|cp|rs|inr|rupees|कीमत|मूल्य|दाम');
const COUNT = any('stock|qty|quantity|inventory|pcs|pieces|on hand|available|balance|स्टॉक|मात्रा');

/** The first that fits counts. */
const PRICE_WORDS: [RegExp, Role][] = [
  [any('tax|gst|igst|cess|vat'), 'other'],
  [any('shipping|delivery|handling|conversion|exchange|total|settlement|commission'), 'other'],
  [any('wholesale|dealer|trade|b2b|distributor|reseller|bulk|min|minimum'), 'other'],
  [any('cost|cp|purchase|buy|buying|landing|landed'), 'cost'],
  [any('mrp|m r p|rrp|compare|original|list|max|maximum'), 'list'],
  [any('regular'), 'regular'],
  [any('sale|offer|discounted|special'), 'sale'],
  [any('selling|sell|sales|retail|sp|isp'), 'selling'],
];
const COUNT_WORDS: [RegExp, Role][] = [
  [any('min|minimum|max|maximum|low|reorder|alert|value|location|pack|moq'), 'other'],
  [any('sold|incoming|committed|damaged|inwards?|outwards?'), 'other'],
  [any('current|closing|balance|left|remaining|on hand'), 'current'],
];

/** Words that change nothing about what a figure means. */
const NEUTRAL = any(
  'your|our|default|unit|units|item|product|per|piece|pc|each|in|of|at|no|count|total|price|retail|' +
    'a|the|m|mtrs?|metres?|meters?|incl?(?:uding|usive)?(?: of)? (?:gst|tax(?:es)?)',
);
const FOREIGN =
  /[$€£¥]|\b(?:usd|eur|gbp|aed|sgd|aud|cad|myr|lkr|npr|pkr|bdt|dollars?|euros?|pounds?|dirhams?)\b/i;

function wordsOf(heading: string): string {
  const spaced = heading.replace(/ \(column \d+\)$/, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return (
    spaced
      .toLowerCase()
      .replace('₹', ' rs ')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join(' ');
}

function without(words: string, ...patterns: RegExp[]): string {
  return patterns.reduce((rest, { source }) => rest.replace(new RegExp(source, 'gu'), ''), words);
}

/** The currency that a heading names, unless it is the rupee. */
export function foreignCurrencyIn(heading: string): string | undefined {
  return FOREIGN.exec(heading.replaceAll('_', ' '))?.[0];
}

export function speaksOfMetres(heading: string): boolean {
  return any('m|mtrs?|metres?|meters?').test(wordsOf(heading).replace('m r p', ''));
}

function priceRole(words: string): Role {
  // "Price incl. GST" is a price, "Price before GST" an unclear one, and "GST rate" none.
  const own = words.replace(
    / (?:incl?\w*|excl?\w*|before|without|plus)(?: of)? (?:gst|tax\w*)/,
    '',
  );
  const [known, role = 'plain'] = PRICE_WORDS.find(([pattern]) => pattern.test(own)) ?? [];
  if (role === 'other' || role === 'cost') return role;
  return without(words, ...(known ? [known] : []), NEUTRAL, PRICE) ? 'unclearPrice' : role;
}

function countRole(words: string): Role {
  const [known, role = 'stock'] = COUNT_WORDS.find(([pattern]) => pattern.test(words)) ?? [];
  if (role === 'other') return role;
  return without(words, ...(known ? [known] : []), COUNT, NEUTRAL) ? 'unclearStock' : role;
}

/** A word that nobody listed makes a heading unclear, never plain: "Price per dozen", "Stock (boxes)". */
export function roleOf(heading: string): Role | undefined {
  const words = wordsOf(heading.slice(0, 200));
  if (PRICE.test(words)) return priceRole(words);
  return COUNT.test(words) ? countRole(words) : undefined;
}

/** Whether a column's figures, or its yes and no, are known to say nothing of price, stock or visibility. */
export function isHarmless(heading: string): boolean {
  return any(
    'ratings?|reviews?|tax|gst|taxable|s no|sr|sl|serial|id|code|number|hsn|year|date|weight|' +
      'length|width|height|breadth|chest|waist|bust|hip|size|days|sla|pincode|phone|position|' +
      'blouse|pack|brand|google|import problem',
  ).test(wordsOf(heading));
}
