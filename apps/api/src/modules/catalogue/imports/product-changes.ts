import { fromJson } from '../../../platform/db';
import { linkSchema, parseInput } from '../../../platform/http';
import { productChangesSchema, type ProductChanges, type ProductRecord } from '../products';
import { quoted, Refusal, type Listing, type Warn } from './reading';
import type { Row } from './sheet/grid';
import { variantChanges } from './variant-changes';

const FALLBACK_CATEGORY = 'Other';

/** What the shop knows of the products that a part of a file speaks of. */
export interface Knowledge {
  maxExtraImages: number;
  stockStatements: Map<string, string>;
  /** The copy of a linked picture, if one was made for this product. */
  copyOf(productId: string, link: string): string | undefined;
}

export interface ListedChanges {
  changes: ProductChanges;
  /** Beside `changes.variants`. */
  statements: (string | undefined)[];
  /** How many extra pictures it would have with no limit, if that is more than it gets. */
  extraImagesWanted: number;
}

/** Excel's plain "CSV" writes a question mark for every letter that Windows' code page lacks. */
function refuseLostLetters(
  row: Row,
  { name, description }: Listing['fields'],
  saved: ProductRecord,
): void {
  const marks = (text: string): number => text.split('?').length;
  const rareLetters = (text: string): number =>
    text.match(/[\u0900-\u0dff₹]|\p{Emoji_Presentation}/gu)?.length ?? 0;
  const isDamaged = (before: string, after = before): boolean =>
    rareLetters(before) > 0 && rareLetters(after) === 0 && marks(after) > marks(before);
  if (isDamaged(saved.name, name) || isDamaged(saved.description, description)) {
    throw new Refusal(
      row,
      'Some letters turned into question marks when this file was saved. Export again, and save as "CSV UTF-8" or .xlsx.',
    );
  }
}

function picturesOf(
  row: Row,
  { image, extraImages }: Listing['fields'],
  toCopy: (link: string) => string,
  warn: Warn,
): Pick<ProductChanges, 'image' | 'extraImages'> {
  function usable(links: string[]): string[] {
    const complete = links.map((link) => link.replace(/^\/\//, 'https://'));
    const good = complete.filter((link) => linkSchema.safeParse(link).success);
    if (good.length < links.length)
      warn(
        row,
        'A picture was left out, because it is not a web address that starts with https://.',
      );
    return good.map(toCopy);
  }
  return { image: image && usable([image])[0], extraImages: extraImages && usable(extraImages) };
}

function statusOf(
  row: Row,
  { fields, offers }: Listing,
  saved: ProductRecord | undefined,
  warn: Warn,
): ProductChanges['status'] {
  const free = offers.find(({ price }) => price === 0);
  if (free) warn(free.row, 'The price is 0, so the product is a draft until it has one.');
  // The file may be older than the deletion, and the piece long gone.
  const deleted = saved?.status === 'archived';
  if (deleted) warn(row, 'This product had been deleted, and was restored as a draft.');
  if (free || deleted) return 'draft';
  if (saved?.status === 'draft' && fields.status === 'live')
    warn(row, 'This is a draft in the shop, and the file makes it live.');
  return fields.status;
}

/** Turns what a file says into an edit like any other, or throws the reason why it cannot be one. */
export function changesFor(
  row: Row,
  listing: Listing,
  saved: ProductRecord | undefined,
  known: Knowledge,
  warn: Warn,
): ListedChanges {
  const { fields } = listing;
  if (saved) refuseLostLetters(row, fields, saved);
  else if (!fields.name) throw new Refusal(row, 'The name is missing.');
  if (saved && saved.id !== listing.id && fields.name && fields.name !== saved.name) {
    warn(
      row,
      `The same id or handle was imported before as ${quoted(saved.name)}. That product is the one updated.`,
    );
  }
  const needsCategory = !fields.category && !saved?.categoryId;
  if (needsCategory)
    warn(row, `No category was given, so the product is in "${FALLBACK_CATEGORY}".`);

  const { image, extraImages } = picturesOf(
    row,
    fields,
    (link) => (saved && known.copyOf(saved.id, link)) ?? link,
    warn,
  );
  const room = Math.max(known.maxExtraImages, saved ? fromJson(saved.extraImages).length : 0);
  const extraImagesWanted = extraImages && extraImages.length > room ? extraImages.length : 0;
  if (extraImagesWanted)
    warn(
      row,
      `Only the main picture and ${known.maxExtraImages} more were kept, which is the shop's limit.`,
    );

  const variants = variantChanges(listing, saved, known.stockStatements, warn);
  const changes = parseInput(productChangesSchema, {
    ...fields,
    // A line break typed in a cell is invisible in the sheet, and no part of a name.
    name: fields.name?.replace(/\p{Cc}+/gu, ' '),
    category: needsCategory ? FALLBACK_CATEGORY : fields.category,
    slug: fields.slug ?? (saved ? undefined : listing.handle),
    status: statusOf(row, listing, saved, warn),
    image,
    extraImages: extraImages?.slice(0, room),
    variants: variants.map(({ input }) => input),
  });
  return { changes, statements: variants.map(({ statement }) => statement), extraImagesWanted };
}
