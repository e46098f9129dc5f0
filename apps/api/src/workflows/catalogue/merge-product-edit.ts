import { msg } from '@pallu/messages';
import { fromStoredQuantity, isRecord, isSameValue, type Powers } from '@pallu/rules';
import {
  productChangesSchema,
  type Product,
  type ProductChanges,
  type VariantInput,
} from '../../modules/catalogue/products';
import { listPromotions } from '../../modules/catalogue/promotions';
import { loadProducts, withCosts } from '../../modules/catalogue/shelf';
import { readMovementsOf } from '../../modules/catalogue/stock';
import type { Tx } from '../../platform/db';
import { mergeEdit, type Edit } from '../../platform/edits';
import { conflict, invalid, notFound } from '../../platform/errors';
import { withEveryVariant } from './keep-variants';
import type { Editor } from './save-products';

/** `updatedAt` is the product's, as the form saw it. */
type ProductEdit = Edit<ProductChanges> & { updatedAt?: string; removeVariants?: string[] };

const DELETED = msg('This product has been deleted, so nothing was saved.');

/** As a form has it: without the figures that stand in for an uncounted stock and, in a sale, for a list price. */
function asTyped(variant: unknown): unknown {
  if (!isRecord(variant)) return variant;
  const { stockCounted, ...fields } = variant;
  if (stockCounted === false) fields.stock = null;
  if (fields.listPrice && fields.listPrice === fields.regularPrice) fields.listPrice = null;
  return fields;
}

function withTypedVariants<Side extends object>(side: Side): Side {
  const { variants } = side as { variants?: unknown };
  return Array.isArray(variants) ? { ...side, variants: variants.map(asTyped) } : side;
}

/** Someone else, or this same edit before its answer was lost, may have added it already. */
function withIdOfTwin(variant: VariantInput, { variants }: Product): VariantInput {
  const { _id, title, options } = variant;
  const twin = variants.find((each) =>
    title === undefined ? isSameValue(each.options, options) : isSameValue(each.title, title),
  );
  return { ...variant, _id: _id ?? twin?._id };
}

/** The fields by which an old record would put a piece back on sale, or at its old price. */
const OF_SALE = ['status', 'variants', 'stock', 'price', 'regularPrice'] as const;

/** What `seen` does not cover is simply written, so it must not come from an old read. */
function refuseOldRecord(product: Product, { updatedAt, seen, ...sent }: ProductEdit): void {
  if (!updatedAt || Date.parse(updatedAt) >= Date.parse(product.updatedAt)) return;
  if (seen && OF_SALE.every((name) => sent[name] === undefined || name in seen)) return;
  if (product.status === 'archived') throw notFound(DELETED);
  throw conflict(
    'stock_conflict',
    msg('The same thing was changed while you were editing. Your changes are not saved yet.'),
  );
}

/** A record has its price twice. If `seen` covers only one, a repeat would write the other back. */
function refuseHalfSeenPrices({ updatedAt, seen, variants = [], ...top }: ProductEdit): void {
  const hasPrice = (each: Figures): boolean => (each.price ?? each.regularPrice) !== undefined;
  if (updatedAt || !seen || !hasPrice(top) || !variants.some(hasPrice)) return;
  const was = seen as Figures & { variants?: unknown };
  const isCovered = (sent: Figures, before: Figures = {}): boolean =>
    (['price', 'regularPrice'] as const).every(
      (name) => sent[name] === undefined || name in before,
    );
  const known = Array.isArray(was.variants) ? was.variants.filter(isRecord) : [];
  const areCovered = variants.every(
    (sent) =>
      !sent._id ||
      isCovered(
        sent,
        known.find(({ _id }) => _id === sent._id),
      ),
  );
  if (isCovered(top, was) && areCovered) return;
  throw invalid('seen', msg('Send updatedAt, or a seen that has every price of this edit.'));
}

/** Comparing figures cannot show these ways for a form to bring back stock that has been sold. */
async function withoutSoldStock(
  tx: Tx,
  product: Product,
  { updatedAt, ...edit }: ProductEdit,
  actorId: string | undefined,
): Promise<Edit<ProductChanges>> {
  const { variants: seen } = (edit.seen ?? {}) as { variants?: unknown };
  if (!Array.isArray(seen)) return edit;
  const shown = (balance: number): number => fromStoredQuantity(balance, product.unit);
  for (const was of seen.filter(isRecord)) {
    const mine = edit.variants?.find(({ _id }) => _id === was._id);
    if (!mine?._id || typeof mine.stock !== 'number' || mine.stockCounted === false) continue;
    const now = product.variants.find(({ _id }) => _id === mine._id);
    if (!now && mine.stock === was.stock) {
      // A removed variant that she keeps comes back with what it last had.
      const [last] = await readMovementsOf(tx, mine._id, 0);
      if (last) mine.stock = was.stock = shown(last.balance);
    } else if (updatedAt && now?.stock === was.stock && mine.stock !== was.stock) {
      // Her count was saved, its answer was lost, and sales have taken it back to where it was.
      const since = await readMovementsOf(tx, mine._id, Date.parse(updatedAt) + 1);
      const hers = since.filter((each) => each.reason === 'edit' && each.actorId === actorId);
      if (hers.some(({ balance }) => shown(balance) === mine.stock)) was.stock = mine.stock;
      // Someone else may have counted the same piece, since sold. With no figure to start from, she is asked.
      else if (since.some(({ reason }) => reason === 'edit' || reason === 'import'))
        was.stock = null;
    }
  }
  return edit;
}

/** The prices and stocks that depend on the unit. */
const FIGURES = ['price', 'regularPrice', 'listPrice', 'cost', 'stock'] as const;

type Figures = Partial<Record<(typeof FIGURES)[number], unknown>>;
type Priced = Figures & { variants?: (Figures & { _id?: string })[] };

function hasFiguresOf(merged: Priced, side: Priced): boolean {
  const agree = (left: Figures, right: Figures): boolean =>
    FIGURES.every(
      (name) =>
        [left[name], right[name]].includes(undefined) || isSameValue(left[name], right[name]),
    );
  return (
    agree(merged, side) &&
    (merged.variants ?? []).every((variant) =>
      side.variants?.some((each) => each._id === variant._id && agree(variant, each)),
    )
  );
}

function mergeWith(product: Product, { seen, ...edit }: Edit<ProductChanges>): ProductChanges {
  if (!seen) return mergeEdit(productChangesSchema, edit, product);
  const named = new Set(edit.variants?.map(({ _id }) => _id));
  const unnamed = { ...product, variants: product.variants.filter(({ _id }) => !named.has(_id)) };
  const variants = edit.variants?.map((variant) => withIdOfTwin(variant, unnamed));
  // An untouched status would lose to the deletion unasked, and the whole edit with it.
  const base = product.status === 'archived' ? { ...seen, status: null } : seen;
  const [mine, theirs] = [withTypedVariants({ ...edit, variants }), withTypedVariants(product)];
  const merged = mergeEdit(
    productChangesSchema,
    { ...mine, seen: withTypedVariants(base) },
    { ...theirs, optionNames: product.options.map(({ name }) => name) },
  );
  // One editor's price for a piece must not become the other's price for a metre.
  const { unit = (seen as { unit?: unknown }).unit ?? product.unit } = edit;
  const keepsTheirUnit = (merged.unit ?? product.unit) === product.unit;
  if (unit !== product.unit && !hasFiguresOf(merged, keepsTheirUnit ? theirs : mine))
    throw conflict(
      'unit_conflict',
      msg(
        'One of you changed between pieces and metres, and the other changed the price or stock. Nothing was saved. Please reload.',
      ),
    );
  return {
    ...merged,
    variants: merged.variants?.map(({ _id, ...variant }) => ({
      ...variant,
      // One that she keeps after its removal is made again.
      _id: product.variants.find((each) => each._id === _id)?._id,
      stockCounted: variant.stock === undefined ? undefined : variant.stock !== null,
    })),
  };
}

/** The product must be locked. A deleted one takes only an edit that restores it. */
export async function mergeProductEdit(
  tx: Tx,
  editor: Editor,
  role: Powers,
  id: string,
  { removeVariants, updatedAt, ...sent }: ProductEdit,
): Promise<ProductChanges> {
  const setting = { ...editor, promotions: await listPromotions(tx), now: tx.now };
  const [product] = await withCosts(tx, role, await loadProducts(tx, [id], setting));
  if (product) refuseOldRecord(product, { ...sent, updatedAt });
  refuseHalfSeenPrices({ ...sent, updatedAt });
  const edit = product && { ...withEveryVariant(product, sent, removeVariants), updatedAt };
  const changes =
    edit && mergeWith(product, await withoutSoldStock(tx, product, edit, editor.cause.actorId));
  if (!changes || (changes.status ?? product.status) === 'archived') throw notFound(DELETED);
  return changes;
}
