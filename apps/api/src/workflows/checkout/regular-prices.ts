import { msg } from '@pallu/messages';
import { DAY, isRecord, toPaise } from '@pallu/rules';
import {
  titleOf,
  type ProductChanges,
  type ProductRecord,
  type VariantInput,
} from '../../modules/catalogue/products';
import { listPromotions, promotionPrice } from '../../modules/catalogue/promotions';
import { selectAmong, type Tx } from '../../platform/db';
import { invalid } from '../../platform/errors';
import { promotionsByProduct } from './promotion-discounts';

/** How long after an offer a `price` that is sent alone may still be the one that it showed. */
const OFFER_LINGERS = 7 * DAY;

type Prices = Pick<ProductChanges, 'price' | 'listPrice' | 'regularPrice'>;

/** The product's offers that run or have lately run, and all that the shop has had. */
type Offers = Record<'running' | 'recent' | 'ever', { discount: number }[]>;

/** `saved` has the regular prices, in paise, that the sender may have read. */
function withRegularPrice<Input extends Prices>(
  input: Input,
  saved: number[],
  { running, recent, ever }: Offers,
  isRepeatable: boolean,
): Input {
  const { price, regularPrice, listPrice } = input;
  if (price === undefined || price === regularPrice) return { ...input, price: regularPrice };
  const isCutOf = (regular: number[], offers: Offers['ever']): boolean =>
    regular.some((each) =>
      offers.some(({ discount }) => promotionPrice(each, discount) === toPaise(price)),
    );
  // An offer strikes out the regular price, which is no list price of her own.
  const isStruckOut = isCutOf(
    saved.filter((each) => each === toPaise(listPrice ?? 0)),
    ever,
  );
  const regular = { ...input, price: regularPrice, listPrice: isStruckOut ? undefined : listPrice };

  if (regularPrice === undefined) {
    if (isCutOf(saved, running)) return regular;
    if (saved.includes(toPaise(price)) || !isCutOf(saved, recent)) return input;
  } else {
    const sent = [toPaise(regularPrice)];
    const isEdited = saved.length > 0 && !saved.includes(toPaise(regularPrice));
    // An edit of either price that is sent again looks just like an edit of the other.
    if (isEdited ? isRepeatable : isCutOf(sent, listPrice === regularPrice ? ever : running))
      return regular;
    if (!isEdited && saved.length > 0 && !isCutOf(sent, ever)) return input;
  }
  throw invalid(
    'regularPrice',
    msg("This price may be an offer's. Send regularPrice, and leave out price."),
  );
}

async function offersOf(tx: Tx, saved: ProductRecord | undefined): Promise<Offers> {
  const ever = (await listPromotions(tx)).filter(
    ({ quantity, startsAt }) => quantity === 1 && startsAt <= tx.now,
  );
  const recent = saved
    ? ((await promotionsByProduct(tx, ever, [saved], tx.now - OFFER_LINGERS)).get(saved.id) ?? [])
    : ever;
  return { ever, recent, running: recent.filter(({ endsAt }) => endsAt > tx.now) };
}

/** What an edit says of the record that it was made from. */
interface Read {
  updatedAt?: string;
  seen?: object;
}

/** Whether a repeat of the edit would be refused or merged, for the product or for this variant. */
function isSafeToRepeat({ updatedAt, seen = {} }: Read, variant?: VariantInput): boolean {
  const hasPrices = (record: object): boolean => 'price' in record && 'regularPrice' in record;
  if (!variant) return updatedAt !== undefined || hasPrices(seen);
  const { variants } = seen as { variants?: unknown };
  return Array.isArray(variants)
    ? variants.filter(isRecord).some((each) => each._id === variant._id && hasPrices(each))
    : updatedAt !== undefined;
}

/**
 * Makes each `price` the regular price that its sender means. A record shows the price of a running
 * offer, and may be sent back at any time after, as an edit or as a copy.
 */
export async function withRegularPrices<Changes extends ProductChanges>(
  tx: Tx,
  changes: Changes,
  saved?: ProductRecord,
  read: Read = {},
): Promise<Changes> {
  const offers = await offersOf(tx, saved);
  // A copy's ids name the variants that it was read from.
  const known =
    saved?.variants ??
    (await selectAmong(
      (changes.variants ?? []).flatMap(({ _id, regularPrice }) => (regularPrice && _id) || []),
      (batch) =>
        tx.selectFrom('variants').select(['id', 'title', 'price']).where('id', 'in', batch),
    ));
  const pricesOf = (input?: VariantInput): number[] =>
    known
      .filter(
        ({ id, title }) =>
          !input ||
          (input._id ? id === input._id : title.toLowerCase() === titleOf(input).toLowerCase()),
      )
      .map(({ price }) => price);
  const top = withRegularPrice(changes, pricesOf(), offers, !saved || isSafeToRepeat(read));
  const variants = changes.variants?.map((each) =>
    withRegularPrice(each, pricesOf(each), offers, !saved || isSafeToRepeat(read, each)),
  );

  // In a whole record, a price that was edited at the top speaks of its only variant.
  const isSaved = (price: number | undefined): boolean =>
    price === undefined || pricesOf().includes(toPaise(price));
  const isEditedAtTop = changes.regularPrice !== undefined && !isSaved(top.price);
  if (!isEditedAtTop || known.length === 0 || !variants?.every(({ price }) => isSaved(price)))
    return { ...top, variants };
  if (known.length > 1)
    throw invalid('price', msg('This product has several variants. Change the price of each one.'));
  return { ...top, variants: variants.map((each) => ({ ...each, price: top.price })) };
}
