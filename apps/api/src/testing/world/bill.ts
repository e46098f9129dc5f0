import { sum } from './money';

/** Something on sale. A price is in paise, for a piece or a metre. */
export interface Good {
  id: string;
  name: string;
  price: number;
  /** The least that is cut from it or sent of it. */
  least: number;
}

/** So many of these goods for a price, or so many or more at a percentage off. */
export interface Offer {
  goods: Good[];
  quantity: number;
  price: number;
  percent: number;
}

export interface Line {
  id: string;
  good: Good;
  /** Of an add-on: the piece that it is sewn on. */
  piece?: Line;
  /** To her, for a piece or a metre. */
  price: number;
  /** What a reseller's buyer is asked for the line, above that. */
  margin: number;
  quantity: number;
  discount: number;
  /** The offer that was on when she chose it, and what that has put into `discount`. */
  offer?: Offer;
  offerShare: number;
  /** Sent back from her home or her door, or promised back in an exchange. */
  givenBack: number;
  /** What was refunded for this piece by name. */
  refunded: number;
}

/** What paying beforehand, or at the door, adds to the price and takes off it. */
export interface PayTerms {
  codFee: number;
  payNowPercent: number;
}

const netOf = ({ price, quantity, discount }: Line) => price * quantity - discount;
const besidesOffer = ({ discount, offerShare }: Line) => Math.max(0, discount - offerShare);

/**
 * The price as the shopper would work it out on paper, from the price tags and from what she was
 * promised. It keeps fractions of a paisa, and shares no code with the shop.
 */
export class Bill {
  lines: Line[] = [];
  /** A reseller's, on each piece. */
  percentOff = 0;
  shipping = 0;
  codFee = 0;
  payNowDiscount = 0;
  /** Whether the seller has changed its pieces or its prices by hand. */
  isEdited = false;
  /** Given back on top of whatever else is owed. */
  goodwill = 0;
  shippingRefunded = 0;
  /** Refunded for nothing in particular. Pieces that go back later are set against it. */
  refundedAhead = 0;
  readonly #taxOnTop: number;
  readonly #refusedUnpaid: (line: Line) => number;

  constructor(flatPercent: number, refusedUnpaid: (piece: Line) => number) {
    this.#taxOnTop = flatPercent / 100;
    this.#refusedUnpaid = (line) => refusedUnpaid(line.piece ?? line);
  }

  get standing(): Line[] {
    return this.lines.filter(({ quantity }) => quantity > 0);
  }

  get pieces(): Line[] {
    return this.standing.filter(({ piece }) => !piece);
  }

  /** What free shipping goes by. Paying now never costs her that. */
  get goods(): number {
    return sum(this.lines, netOf) + this.payNowDiscount;
  }

  addOnsOf(line: Line): Line[] {
    return this.standing.filter(({ piece }) => piece === line);
  }

  add(id: string, good: Good, quantity: number, piece?: Line): Line {
    const price = good.price - (piece ? 0 : Math.round((good.price * this.percentOff) / 100));
    const nothing = { margin: 0, discount: 0, offerShare: 0, givenBack: 0, refunded: 0 };
    const line = { id, good, piece, price, quantity, ...nothing };
    this.lines.push(line);
    return line;
  }

  remove(piece: Line, quantity: number): void {
    const [left, discount] = [piece.quantity - quantity, sum(this.lines, besidesOffer)];
    for (const line of [...this.addOnsOf(piece), piece].filter((each) => each.quantity > left)) {
      const before = this.costOf(line);
      line.offerShare *= left / line.quantity;
      line.margin *= left / line.quantity;
      Object.assign(line, { discount: (line.discount * left) / line.quantity, quantity: left });
      line.refunded = Math.max(0, line.refunded - (before - this.costOf(line)));
    }
    if (discount > 0) this.payNowDiscount *= sum(this.lines, besidesOffer) / discount;
  }

  /** One entry for each piece that she keeps and that the offer takes, with what it saves her. */
  #savings(): { line: Line; saving: number }[] {
    const pieces = this.pieces
      .filter(({ offer }) => offer)
      .sort((left, right) => right.good.price - left.good.price || (left.id < right.id ? -1 : 1))
      .flatMap((line) => Array<Line>(line.quantity - this.goneOf(line)).fill(line));
    const { quantity = Infinity, price = 0, percent = 0 } = pieces[0]?.offer ?? {};
    const worth = (some: Line[]) => sum(some, ({ good }) => good.price);
    if (pieces.length < quantity) return [];
    if (percent) return pieces.map((line) => ({ line, saving: (worth([line]) * percent) / 100 }));
    const taken: Line[] = [];
    for (let set; (set = pieces.splice(0, quantity)).length === quantity && worth(set) > price;)
      taken.push(...set);
    const share = 1 - (price * taken.length) / quantity / worth(taken);
    return taken.map((line) => ({ line, saving: worth([line]) * share }));
  }

  /** Counts her pieces again. Once any has left, only one that she has just `added` can gain. */
  countForOffer(hasLeft: boolean, added?: Line): void {
    const savings = this.#savings();
    const on = (line: Line) => sum(savings, (each) => (each.line === line ? each.saving : 0));
    const give = (line: Line, more: number) => {
      line.offerShare += more;
      line.discount = Math.min(line.good.price * line.quantity, Math.max(0, line.discount + more));
    };
    if (!hasLeft) for (const line of this.pieces) give(line, on(line) - line.offerShare);
    if (!hasLeft || !added || on(added) === 0) return;
    const given = sum(
      this.pieces,
      (line) => line.offerShare * (1 - this.goneOf(line) / line.quantity),
    );
    give(added, Math.min(netOf(added), Math.max(0, sum(this.pieces, on) - given)));
  }

  /** Shares it in proportion. A negative amount takes a discount back. */
  takeOff(amount: number, lines = this.standing): void {
    const weightOf = amount < 0 ? besidesOffer : netOf;
    const whole = sum(lines, weightOf);
    if (amount !== 0) for (const line of lines) line.discount += (amount * weightOf(line)) / whole;
  }

  /** Once the seller has edited an order, it gains no discount. One for paying now still needs paying now. */
  payOn({ codFee, payNowPercent }: PayTerms): void {
    this.codFee = codFee;
    if (this.isEdited && payNowPercent > 0) return;
    const saving = (this.goods * payNowPercent) / 100;
    this.takeOff(saving - this.payNowDiscount);
    this.payNowDiscount = saving;
  }

  /** Gives how much of an earlier refund the pieces that went back were set against. */
  settingOff(giveBack: () => void): number {
    const before = this.#forGoods;
    giveBack();
    const setOff = Math.min(this.refundedAhead, Math.max(0, before - this.#forGoods));
    this.refundedAhead -= setOff;
    return setOff;
  }

  costOf(line: Line): number {
    return netOf(line) * (1 + this.#taxOnTop);
  }

  /** How much of a line she is not keeping. */
  goneOf(line: Line): number {
    return Math.min(line.quantity, line.givenBack + this.#refusedUnpaid(line));
  }

  creditOf(line: Line): number {
    return (this.costOf(line) * this.goneOf(line)) / line.quantity;
  }

  get #forGoods(): number {
    return sum(this.standing, (line) =>
      Math.max(0, this.costOf(line) - Math.max(this.creditOf(line), line.refunded)),
    );
  }

  /**
   * The least and the most that it can be. They differ by the rounding of each share to a paisa, and
   * where a part was refused unpaid after an edit: nobody has told her that part's share of the shipping.
   */
  get price(): [least: number, most: number] {
    const shareOf = (line: Line) => Math.min(1, this.#refusedUnpaid(line) / line.quantity);
    const shares = this.standing.map(shareOf);
    const isAsOrdered = !this.isEdited && this.lines.every(({ refunded }) => refunded === 0);
    const refused = sum(this.standing, (line) => netOf(line) * shareOf(line));
    const [most, least] = isAsOrdered
      ? Array(2).fill(refused / sum(this.standing, netOf))
      : [Math.max(...shares), Math.min(...shares)];
    const forDelivery = (share: number) =>
      Math.max(0, (this.shipping + this.codFee) * (1 - share) - this.shippingRefunded);
    const priceWith = (share: number) =>
      this.#forGoods + forDelivery(share) - this.goodwill - this.refundedAhead;
    const rounding = 1 + sum(this.lines, ({ offer }) => (offer ? 2 : 1));
    // A piece that was refunded for more than it has since come to cost may lose its shipping too.
    const beyondCost = sum(this.standing, (line) => Math.max(0, line.refunded - this.costOf(line)));
    const slack = rounding + Math.min(beyondCost, this.shipping + this.codFee);
    return [Math.max(0, priceWith(most) - slack), Math.max(0, priceWith(least)) + rounding];
  }
}
