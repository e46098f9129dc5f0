import { percentOf, prorate } from '../../../platform/arithmetic';
import type { QuantityOffer } from '../../catalogue/promotions';

export interface OfferLine {
  unitPrice: number;
  quantity: number;
  /** Those that named its product on the day, as an order's line stores them. Cloth and add-ons have none. */
  offers?: string | null;
}

/** An offer, and by line whether it names that line's product. */
interface Covering {
  offer: QuantityOffer;
  covers: boolean[];
}

/** By line: how many pieces an offer takes, and what it takes off them. */
interface Use {
  offer: QuantityOffer;
  taken: number[];
  discounts: number[];
}

function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

/** An offer whose terms were changed counts as another. */
function coveringsOf(lines: readonly OfferLine[]): Covering[] {
  const byTerms = new Map<string, Covering>();
  for (const [index, { offers }] of lines.entries())
    for (const offer of JSON.parse(offers ?? '[]') as QuantityOffer[]) {
      const terms = [offer.id, offer.quantity, offer.discount, offer.price].join();
      const covering = byTerms.get(terms) ?? { offer, covers: lines.map(() => false) };
      covering.covers[index] = true;
      byTerms.set(terms, covering);
    }
  return [...byTerms.values()];
}

/** `free` is how many pieces of each line it may take. */
function useOf(offer: QuantityOffer, prices: number[], free: number[]): Use {
  const { quantity, discount, price } = offer;
  const priceAt = (index: number): number => prices[index] ?? 0;
  const worthOf = (taken: number[]): number[] => taken.map((count, at) => count * priceAt(at));
  let most = Math.floor(sum(free, Number) / quantity);
  if (price === 0) {
    const rate = most > 0 ? discount : 0;
    return { offer, taken: free, discounts: worthOf(free).map((each) => percentOf(each, rate)) };
  }

  const dearestFirst = [...prices.keys()].sort((left, right) => priceAt(right) - priceAt(left));
  function takenBy(sets: number): number[] {
    const taken = prices.map(() => 0);
    let left = sets * quantity;
    for (const index of dearestFirst) left -= taken[index] = Math.min(left, free[index] ?? 0);
    return taken;
  }
  const savingOn = (sets: number): number => sum(worthOf(takenBy(sets)), Number) - sets * price;
  // Each set is cheaper than the last, and one that would save nothing keeps its own prices.
  let sets = 0;
  while (sets < most) {
    const middle = Math.ceil((sets + most) / 2);
    if (savingOn(middle) > savingOn(middle - 1)) sets = middle;
    else most = middle - 1;
  }
  const taken = takenBy(sets);
  return { offer, taken, discounts: prorate(savingOn(sets), worthOf(taken)) };
}

const savingOf = ({ discounts }: Use): number => sum(discounts, Number);

/** A piece counts for one offer. The one that saves most goes first, and the others have what is left. */
function usesOf(lines: readonly OfferLine[]): Use[] {
  const prices = lines.map(({ unitPrice }) => unitPrice);
  const coverings = coveringsOf(lines);
  const uses: Use[] = [];
  for (;;) {
    const free = lines.map(({ quantity }, at) => quantity - sum(uses, (use) => use.taken[at] ?? 0));
    const [best] = coverings
      .map(({ offer, covers }) =>
        useOf(
          offer,
          prices,
          free.map((count, index) => (covers[index] ? count : 0)),
        ),
      )
      .sort((left, right) => savingOf(right) - savingOf(left));
    if (!best || savingOf(best) === 0) return uses;
    uses.push(best);
  }
}

/** By line, what the offers by quantity take off it. */
export function offerDiscounts(lines: readonly OfferLine[]): number[] {
  const uses = usesOf(lines);
  return lines.map((_, index) => sum(uses, ({ discounts }) => discounts[index] ?? 0));
}

/** The offers that these lines have earned. */
export function offersEarned(
  lines: readonly OfferLine[],
): { offer: QuantityOffer; saving: number }[] {
  return usesOf(lines).map((use) => ({ offer: use.offer, saving: savingOf(use) }));
}

/** The offer that the fewest further pieces would earn, if pieces like her own would then save more. */
export function nearestOffer(
  lines: readonly OfferLine[],
): { offer: QuantityOffer; more: number } | undefined {
  const savingOn = (some: readonly OfferLine[]): number => sum(usesOf(some), savingOf);
  return coveringsOf(lines)
    .flatMap(({ offer, covers }) => {
      const own = lines.filter((_, index) => covers[index]);
      const count = sum(own, (line) => line.quantity);
      const towards = offer.price > 0 ? count % offer.quantity : count;
      const more = offer.quantity - towards;
      const added = own.slice(-1).map((line) => ({ ...line, quantity: more }));
      return towards > 0 && more > 0 ? { offer, more, added } : [];
    })
    .sort((left, right) => left.more - right.more)
    .find(({ offer, added }) => {
      const uses = usesOf([...lines, ...added]);
      return uses.some((use) => use.offer.id === offer.id) && sum(uses, savingOf) > savingOn(lines);
    });
}
