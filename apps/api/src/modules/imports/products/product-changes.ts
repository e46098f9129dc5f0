import { msg } from '@pallu/messages';
import { fromJson } from '../../../platform/db';
import { linkSchema, parseInput } from '../../../platform/http';
import type { Row } from '../../../platform/sheets';
import { FALLBACK_CATEGORY } from '../../catalogue/categories';
import {
  productChangesSchema,
  type ProductChanges,
  type ProductRecord,
} from '../../catalogue/products';
import { hsnSchema } from '../../catalogue/tax';
import { quoted, Refusal, type Listing, type Warn } from './reading';
import { HELD_BACK, newsAmong, printOf, UNDONE, type SourceHashes } from './source-hashes';
import { guessTaxClass } from './tax-guess';
import { variantChanges, type Known, type VariantChange } from './variant-changes';
import { withSharedWeight } from './weights';

const LOST_LETTERS = msg(
  'Some letters turned into question marks when this file was saved. Export again, and save as "CSV UTF-8" or .xlsx.',
);

/** What the shop knows of the products that a part of a file speaks of. */
export interface Knowledge extends Known {
  maxExtraImages: number;
  /** A column of the file that may matter was not understood. */
  inDoubt: boolean;
  /** The copy of a linked picture, if one was made for this product. */
  copyOf(productId: string, link: string): string | undefined;
}

export interface ListedChanges {
  changes: ProductChanges;
  addOns: string[] | undefined;
  hashes: SourceHashes;
  /** Beside `changes.variants`. */
  variants: VariantChange[];
  /** How many extra pictures it would have with no limit, if that is more than it gets. */
  extraImagesWanted: number;
}

/** Excel's plain "CSV" writes a question mark for every letter that Windows' code page lacks. */
function refuseLostLetters(
  row: Row,
  { name, description }: Listing['fields'],
  saved: ProductRecord | undefined,
  warn: Warn,
): void {
  const marks = (text: string): number => text.split('?').length;
  const rareLetters = (text: string): number =>
    text.match(/[\u0900-\u0dff₹]|\p{Emoji_Presentation}/gu)?.length ?? 0;
  const isDamaged = (before: string, after = before): boolean =>
    rareLetters(before) > 0 && rareLetters(after) === 0 && marks(after) > marks(before);
  const isLost = saved
    ? isDamaged(saved.name, name) || isDamaged(saved.description, description)
    : /^\P{L}*\?{2}\P{L}*$|\ufffd/u.test(name ?? '');
  if (isLost) throw new Refusal(row, LOST_LETTERS);
  if (!saved && /(?:^|\s)\?{2}/.test(name ?? ''))
    warn(
      row,
      msg('This name has question marks. If they were letters, save the file as "CSV UTF-8".'),
      'guess',
    );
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
        msg('A picture was left out, because it is not a web address that starts with https://.'),
      );
    return good.map(toCopy);
  }
  return { image: image && usable([image])[0], extraImages: extraImages && usable(extraImages) };
}

/** The product's own fields that the file says something new about. */
function newFields(
  listing: Listing,
  saved: ProductRecord | undefined,
  known: Knowledge,
): { fields: Listing['fields']; addOns: string[] | undefined; hashes: SourceHashes } {
  const { details = {}, extraImages, optionNames, ...plain } = listing.fields;
  const past = {
    last: saved && known.sourceHashes.last(saved.id),
    asExported: saved && saved.id === listing.id ? listing.asExported : undefined,
    mark: listing.offers[0]?.exported?.mark,
  };
  // Pictures beyond the limit did not come in, so they are news once it has been raised.
  const allowed = extraImages?.slice(0, known.maxExtraImages);
  const own = newsAmong({ ...plain, extraImages: allowed, addOns: listing.addOns }, past);
  const { news, hashes } = newsAmong(details, { ...past, last: own.hashes });
  const { addOns, ...fields } = own.news;
  const titles = listing.offers.flatMap(({ title }) => (title ? printOf(title, past.mark) : []));
  return {
    fields: {
      ...fields,
      details: news,
      extraImages: fields.extraImages && extraImages,
      ...((fields.optionName ?? saved?.optionName) === plain.optionName && { optionNames }),
    },
    addOns,
    hashes: { ...hashes, titles: listing.ifUnknown ? undefined : titles },
  };
}

function isHeldBack(
  row: Row,
  variants: VariantChange[],
  saved: ProductRecord | undefined,
  { inDoubt }: Knowledge,
  warn: Warn,
): boolean {
  const isFree = variants.some(
    ({ input }) => (input.price ?? saved?.variants.find(({ id }) => id === input._id)?.price) === 0,
  );
  if (isFree) warn(row, msg('The price is 0, so the product is a draft until it has one.'));
  if (inDoubt)
    warn(
      row,
      msg('A column was not understood, so the product is a draft until you confirm the columns.'),
      'guess',
    );
  return isFree || inDoubt;
}

function statusOf(
  row: Row,
  wanted: ProductChanges['status'],
  saved: ProductRecord | undefined,
  wasUndone: boolean,
  warn: Warn,
): ProductChanges['status'] {
  if (saved?.status === 'archived' && !wasUndone) {
    // The file may be older than the deletion, and the piece long gone.
    warn(row, msg('This product had been deleted, and was restored as a draft.'));
    return 'draft';
  }
  if (saved?.status === 'draft' && wanted === 'live')
    warn(row, msg('This is a draft in the shop, and the file makes it live.'), 'guess');
  return wanted;
}

function usableHsn(row: Row, hsn: string | undefined, warn: Warn): string | undefined {
  const digits = hsn?.replace(/[\s.]/g, '');
  if (!digits || hsnSchema.safeParse(digits).success) return digits;
  warn(row, msg('An HSN code was left out, because it does not have 4, 6 or 8 digits.'));
  return undefined;
}

/** Turns what a file says into an edit like any other, or throws the reason why it cannot be one. */
export function changesFor(
  row: Row,
  written: Listing,
  saved: ProductRecord | undefined,
  known: Knowledge,
  warn: Warn,
): ListedChanges {
  const listing = withSharedWeight(written, saved);
  if (listing.ifUnknown && (!saved || saved.status === 'archived'))
    throw new Refusal(row, listing.ifUnknown);
  if (!saved && !listing.fields.name) throw new Refusal(row, msg('The name is missing.'));
  const said = saved ? known.sourceHashes.fromAnySource(saved.id).map(({ status }) => status) : [];
  const wasUndone = saved?.status === 'archived' && said.includes(UNDONE);
  const wasHeld =
    saved?.status === 'draft' && known.sourceHashes.last(saved.id)?.status === HELD_BACK;
  if (saved && known.inDoubt && !wasHeld && !wasUndone)
    throw new Refusal(
      row,
      msg('A column was not understood, so this product was left as it is. Confirm the columns.'),
    );

  const { fields, addOns, hashes } = newFields(listing, saved, known);
  refuseLostLetters(row, fields, saved, warn);
  if (saved && saved.id !== listing.id && fields.name && fields.name !== saved.name) {
    warn(
      row,
      msg(
        'The same id, handle or SKU was imported before as {name}. That product is the one updated.',
        { name: quoted(saved.name) },
      ),
      'guess',
    );
  }
  const category = saved?.categoryId ? fields.category : listing.fields.category;
  const needsCategory = !category && !saved?.categoryId;
  if (needsCategory)
    warn(
      row,
      msg('No category was given, so the product is in "{fallbackCategory}".', {
        fallbackCategory: FALLBACK_CATEGORY,
      }),
    );

  const { image, extraImages } = picturesOf(
    row,
    fields,
    (link) => (saved && known.copyOf(saved.id, link)) ?? link,
    warn,
  );
  const room = Math.max(known.maxExtraImages, saved ? fromJson(saved.extraImages).length : 0);
  const offered = (extraImages ?? listing.fields.extraImages)?.length ?? 0;
  const extraImagesWanted = offered > room ? offered : 0;
  if (extraImagesWanted)
    warn(
      row,
      msg("Only the main picture and {most} more were kept, which is the shop's limit.", {
        most: known.maxExtraImages,
      }),
    );

  const variants = variantChanges(listing, saved, known, warn);
  const isHeld = isHeldBack(row, variants, saved, known, warn);
  if (isHeld && (!saved || wasHeld || wasUndone)) hashes.status = HELD_BACK;
  else if (hashes.status === HELD_BACK || hashes.status === UNDONE) delete hashes.status;
  const wanted = wasHeld || wasUndone ? (listing.fields.status ?? 'live') : fields.status;
  const hsn = usableHsn(row, fields.hsn, warn);
  const changes = parseInput(productChangesSchema, {
    ...fields,
    // A line break typed in a cell is invisible in the sheet, and no part of a name.
    name: fields.name?.replace(/\p{Cc}+/gu, ' '),
    category: needsCategory ? FALLBACK_CATEGORY : category,
    slug: fields.slug ?? (saved ? undefined : listing.handle),
    status: statusOf(row, isHeld ? 'draft' : wanted, saved, wasUndone, warn),
    hsn,
    taxClass: fields.taxClass ?? (saved ? undefined : guessTaxClass(row, { ...fields, hsn }, warn)),
    image,
    extraImages: extraImages?.slice(0, room),
    variants: variants.map(({ input }) => input),
  });
  return { changes, addOns, hashes, variants, extraImagesWanted };
}
