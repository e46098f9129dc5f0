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
  'your|our|meesho|default|unit|units|item|product|per|piece|pc|each|in|of|at|no|count|total|price|retail|' +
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
    / (?:incl?\w*|excl?\w*|before|after|with|without|plus)(?: of)? (?:gst|tax\w*)/,
    '',
  );
  const [known, role = 'plain'] = PRICE_WORDS.find(([pattern]) => pattern.test(own)) ?? [];
  if (role === 'other' || role === 'cost') return role;
  // Beside a quantity, an amount is usually that of all the pieces.
  if (role === 'plain' && any('amount').test(words)) return 'unclearPrice';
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
      'blouse|pack|brand|google|cess|procurement|fsn|asin|isbn|gsm|age|warranty|thread',
  ).test(wordsOf(heading));
}

/** `taken` counts pieces that cannot be sold; `terms` says when or how a price holds. */
type Hint = 'taken' | 'terms' | 'discount' | 'stock' | 'visibility';

/** The first that fits counts. */
const HINTS: [RegExp, Hint][] = [
  [any('sold(?! by)|reserved|booked|committed|damaged|outwards?|issued'), 'taken'],
  [any('(?:sale|offer) (?:starts?|ends?|from|till|until)|valid|(?:gst|tax) extra'), 'terms'],
  [any('disc\\w*(?<!discontinued)|off'), 'discount'],
  [COUNT, 'stock'],
  [any('left|remaining|availability|^(?:number|no|size (?:x*[sl]|m|\\d+))$'), 'stock'],
  [
    any(
      'status|visib\\w+|hid(?:e|den)|show|online$|live|(?:un)?publish\\w*|(?:de|un)?listed|' +
        '(?:in)?active|(?:en|dis)abled|approved|archived|deleted|discontinued|for sale',
    ),
    'visibility',
  ],
];

/** What the words of a heading point to, whether or not it has a role. */
export function hintOf(heading: string): Hint | undefined {
  const words = wordsOf(heading.slice(0, 200));
  return HINTS.find(([pattern]) => pattern.test(words))?.[1];
}

/** Whether a column's words are known to describe the product. */
export function isDescriptive(heading: string): boolean {
  return (
    isHarmless(heading) ||
    any(
      'vendor|supplier|seller|manufacturer|designer|weaver?|pattern|print|border|work|style|fit|' +
        'occasion|season|gender|condition|type|category|colou?r|fabric|neck|sleeves?|name|' +
        'notes?|remarks?|comments?|link|url',
    ).test(wordsOf(heading))
  );
}
