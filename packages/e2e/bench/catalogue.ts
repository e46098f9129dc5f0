export interface Piece {
  name: string;
  slug: string;
  category: string;
  description: string;
  price: number;
  /** Those of its name, in lower case. */
  words: string[];
}

/** The 24 pieces of a category from one place on, by price. */
export interface Listing {
  category: string;
  descending: boolean;
  skip: number;
  pieces: Piece[];
}

export interface Search {
  words: string[];
  /** Every third has a slip in it. */
  typed: string;
}

export interface Catalogue {
  pieces: Piece[];
  listings: Listing[];
  searches: Search[];
}

export const STOCK = 100_000;
export const PAGE_SIZE = 24;
export const CATEGORIES =
  'Cotton Silk Crape Kota Georgette Tusser Handlooms new-arrivals ceo-collections'.split(' ');

const COLOURS =
  'Maroon Crimson Indigo Emerald Mustard Ivory Magenta Turquoise Saffron Lavender Copper Charcoal Peach Olive Scarlet Violet Amber'.split(
    ' ',
  );
const WEAVES =
  'Kanjivaram Banarasi Chanderi Paithani Patola Maheshwari Jamdani Sambalpuri Pochampally Uppada Gadwal Baluchari Venkatagiri'.split(
    ' ',
  );
const MOTIFS =
  'Peacock Temple Mango Lotus Elephant Rudraksha Diamond Jasmine Parrot Chevron Trellis'.split(' ');

export function pick<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

function pieceAt(index: number): Piece {
  const [colour, weave, motif] = [COLOURS, WEAVES, MOTIFS].map((words) => pick(words, index)) as [
    string,
    string,
    string,
  ];
  const name = `${colour} ${weave} Saree with ${motif} Border ${index + 1}`;
  return {
    name,
    slug: name.toLowerCase().replaceAll(' ', '-'),
    category: pick(CATEGORIES, index),
    description:
      'Woven by hand over three weeks, and soft enough to pleat without effort. It comes with an unstitched blouse piece. Dry clean it, and store it folded in muslin, away from light.',
    // No two are equal, so that every listing has one right order.
    price: 500 + ((index * 7919) % 40_009),
    words: [colour, weave, motif].map((word) => word.toLowerCase()),
  };
}

function listingsOf(pieces: Piece[]): Listing[] {
  return Array.from({ length: 30 }, (_, step) => step * 6).flatMap((skip) =>
    CATEGORIES.flatMap((category) => {
      const rising = pieces
        .filter((piece) => piece.category === category)
        .sort((left, right) => left.price - right.price);
      return [rising, rising.toReversed()].map((sorted) => ({
        category,
        descending: sorted !== rising,
        skip,
        pieces: sorted.slice(skip, skip + PAGE_SIZE),
      }));
    }),
  );
}

function searchesOf(pieces: Piece[]): Search[] {
  const phrases = pieces.flatMap(({ words }) => [
    words,
    ...words.map((_, left) => words.toSpliced(left, 1)),
  ]);
  const distinct = [...new Set(phrases.map((words) => words.join(' ')))].slice(0, 1200);
  return distinct.map((phrase, index) => {
    const words = phrase.split(' ');
    const longest = words.reduce((best, word) => (word.length > best.length ? word : best));
    return {
      words,
      typed:
        index % 3
          ? phrase
          : phrase.replace(
              longest,
              longest.slice(0, 2) + longest.charAt(3) + longest.charAt(2) + longest.slice(4),
            ),
    };
  });
}

/** The same every time: 540 listings and 1,200 searches over this many pieces. */
export function makeCatalogue(size: number): Catalogue {
  const pieces = Array.from({ length: size }, (_, index) => pieceAt(index));
  return { pieces, listings: listingsOf(pieces), searches: searchesOf(pieces) };
}

export function toCsv(rows: Record<string, string | number>[]): string {
  return [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]
    .map((cells) => cells.map((cell) => `"${String(cell)}"`).join(','))
    .join('\n');
}
