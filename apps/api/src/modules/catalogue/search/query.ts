import { cleanFigures } from '@pallu/rules';
import { z } from 'zod';
import { NUMBER_WORDS } from './glossary';
import { inEnglish, isFiller, meaningsOf } from './meanings';
import { soundOf, wordsOf } from './words';

export const understoodSchema = z.array(
  z.object({
    word: z.string().optional().describe('The English for a trade word'),
    minPrice: z.number().optional(),
    maxPrice: z.number().optional(),
    without: z.string().describe('The search without it'),
  }),
);

export interface Query {
  /** What to look up. */
  words: string[];
  budget: { minPrice?: number; maxPrice?: number };
  understood: z.output<typeof understoodSchema>;
}

const END = '(?![\\p{L}\\p{M}\\d])';
const RUPEES =
  '(?:₹|rs\\.?|inr|rupees?|rupa(?:y|ye|i)|रुप[\\p{L}\\p{M}]*|रु\\.?|ரூபாய்?|ரூ\\.?|రూపాయల?ు?|రూ\\.?|/-)';
const THOUSANDS = `k${END}|thousand|ha[zj]aa?r|a?ayiram|velu|vela|ह(?:ज़|ज़|ज)ार|ஆயிர(?:ம்|த்து|த்திற்)|వేలు|వేల|వెయ్యి`;
const AMOUNT = `(?:${RUPEES} ?)?(\\d[\\d,]*(?:\\.\\d+)?) ?(${THOUSANDS})?(?: ?${RUPEES})?`;
const BELOW = `(?:ke )?(?:andar|neeche|niche)|se (?:kam|neeche|niche)|tak|(?:के )?(?:अंदर|अन्दर|नीचे|भीतर)|से (?:कम|नीचे)|तक|k?kulla?e?|(?:ku )?(?:ulla|keela|keezh)|varai|ு?(?:க்)?குள்(?:ள|ளே)?|(?:ு?க்கு )?(?:கீழ்|கீழே|உள்ளே?)|வரை|lopu|lopala|varaku|లోపు|లోపల|కంటే తక్కువ|వరకు|(?:or|and) (?:less|below|under)|below|budget|max`;
const ABOVE = `(?:se|ke) (?:upar|oopar|zyada|jyada)|(?:से|के) (?:ऊपर|ज़्यादा|ज्यादा|अधिक)|(?:k?ku )?mela?|(?:ு?க்கு )?மே(?:ல்|லே|ல)|paina|పైన|కంటే ఎక్కువ|(?:or|and) (?:more|above|over)|above|plus|onwards|\\+`;

/** In turn: each pattern, and the prices that its amounts give. */
const BUDGETS: [string, (first: number, second: number) => Query['budget']][] = [
  [
    `(?:(?:between|from) )?${AMOUNT} ?(?:to|-|and|se|से|முதல்|నుండి|నుంచి|nunchi|muthal) ?${AMOUNT}(?: ?(?:ke beech|के बीच|మధ్య|${BELOW}))?`,
    (minPrice, maxPrice) => ({ minPrice, maxPrice }),
  ],
  [
    `(?:under|below|less than|within|up ?to|max(?:imum)?|budget(?: is| of)?|बजट|அண்டர்|<) ?${AMOUNT}`,
    (maxPrice) => ({ maxPrice }),
  ],
  [
    `(?:above|over|more than|(?:starting )?from|min(?:imum)?|>) ?${AMOUNT}`,
    (minPrice) => ({ minPrice }),
  ],
  [`${AMOUNT} ?(?:${BELOW})`, (maxPrice) => ({ maxPrice })],
  [`${AMOUNT} ?(?:${ABOVE})`, (minPrice) => ({ minPrice })],
  [
    `(?:around|about|near|approx) ?${AMOUNT}`,
    (price) => ({ minPrice: price * 0.75, maxPrice: price * 1.25 }),
  ],
  // A bare number may be a code or a size.
  [`(?=${RUPEES}|\\d[\\d,]* ?(?:${RUPEES}|${THOUSANDS}))${AMOUNT}`, (maxPrice) => ({ maxPrice })],
];
const PATTERNS = BUDGETS.map(
  ([pattern, read]) => [new RegExp(`(?<!\\S)${pattern}${END}`, 'iu'), read] as const,
);

/** Less is a length, a size or an age. */
const LEAST_BUDGET = 100;

function amountOf(figure = '', thousands?: string): number {
  return Number(figure.replaceAll(',', '')) * (thousands ? 1000 : 1);
}

function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

const SAID_THOUSANDS = new RegExp(
  `(?<!\\S)(?<!\\d )(?:(${NUMBER_WORDS.flat().join('|')}) |(?=(?:${THOUSANDS}) ?(?:${RUPEES}|${BELOW}|${ABOVE})))(?!k)(${THOUSANDS})(?=${END}|${BELOW})`,
  'giu',
);

/** "do hazar" becomes "2 hazar", and "hazar tak" becomes "1 hazar tak". */
function inFigures(text: string): string {
  return text.replace(SAID_THOUSANDS, (_all, word: string | undefined, thousand: string) => {
    const index = NUMBER_WORDS.findIndex((words) => words.includes(word?.toLowerCase() ?? 'one'));
    return `${index + 1} ${thousand}`;
  });
}

/** Takes a budget and the filler words out of what was typed. */
export function readQuery(typed: string): Query {
  const text = inFigures(tidy(cleanFigures(typed)));
  const query: Query = { words: [], budget: {}, understood: [] };
  let rest = text;
  for (const [pattern, read] of /\d/.test(text) ? PATTERNS : []) {
    const [said, first, firstScale, second, secondScale] = pattern.exec(rest) ?? [];
    // In "2 to 3k" both are thousands.
    const low = amountOf(
      first,
      firstScale ?? (amountOf(first) < LEAST_BUDGET ? secondScale : undefined),
    );
    if (!said || low < LEAST_BUDGET || (second && amountOf(second, secondScale) <= low)) continue;
    const prices = read(low, amountOf(second, secondScale));
    Object.assign(query.budget, prices);
    query.understood.push({ ...prices, without: tidy(text.replace(said, '')) });
    rest = rest.replace(said, '');
  }

  const hasBudget = rest !== text;
  const words = wordsOf(rest);
  const meaningful = words.filter((word) => !isFiller(word));
  query.words = (meaningful.length > 0 || hasBudget ? meaningful : words).flatMap(inEnglish);
  for (const word of new Set(meaningful)) {
    const without = (): string =>
      text
        .split(' ')
        .filter((each) => !wordsOf(each).includes(word))
        .join(' ');
    for (const meaning of meaningsOf(word))
      if (soundOf(meaning) !== soundOf(word))
        query.understood.push({ word: meaning, without: without() });
  }
  return query;
}
