interface Line {
  /** Which of the story's products it is. */
  good: number;
  quantity: number;
  returned: number;
  restocked: number;
}

interface Parcel {
  status: string;
  travelled: boolean;
  /** By the index of each line. */
  holds: number[];
  back: number[];
}

interface Exchange {
  line: number;
  awaited: number;
  replacement: number;
  shipFirst: boolean;
  withdrawn: boolean;
}

export const sum = (values: (number | undefined)[]) =>
  values.reduce<number>((all, value) => all + (value ?? 0), 0);

/**
 * What an order should be, in the fewest rules that can say so. It shares no code with the shop.
 * Money is in paise, and quantities in hundredths.
 */
export class OrderModel {
  phase: 'pending' | 'confirmed' | 'cancelled' | 'expired';
  method: string | null;
  lines: Line[];
  parcels: Parcel[] = [];
  exchanges: Exchange[] = [];
  payments: { amount: number; method: string; refunded: number; confirmed: boolean }[] = [];
  /** Refunded for shipping, as goodwill, or beyond what was owed. */
  givenAway = 0;
  givenForShipping = 0;
  awaitsSeller = false;
  /** No cash is collected abroad, so nothing is dispatched there while money is owed. */
  abroad = false;
  references = 0;
  hoursHeld = 1;
  /** Of a link that has not been paid. A bank may confirm one however late. */
  linkAmount: number | undefined;
  /** Shares of discounts round in the shop's own way, so these are its figures, once they have been checked. */
  total: number;
  balance: number;

  constructor(method: string, total: number, lines: Pick<Line, 'good' | 'quantity'>[]) {
    this.phase = method === 'cod' ? 'confirmed' : 'pending';
    this.method = method;
    this.total = this.balance = total;
    this.linkAmount = method === 'razorpay' ? total : undefined;
    this.lines = lines.map((line) => ({ ...line, returned: 0, restocked: 0 }));
  }

  get isOff(): boolean {
    return this.phase === 'cancelled' || this.phase === 'expired';
  }

  get mayDispatch(): boolean {
    return !this.abroad || this.balance <= 0;
  }

  get paid(): number {
    return sum(this.payments.map(({ amount }) => amount));
  }

  get refunded(): number {
    return sum(this.payments.map(({ refunded }) => refunded));
  }

  get gone(): Parcel[] {
    return this.parcels.filter(({ status }) => status !== 'packed');
  }

  /** What the seller can record as received. */
  get receivable(): number {
    const mayStillArrive = this.paid === 0 && (this.phase === 'expired' || this.method === 'upi');
    return Math.max(
      0,
      this.isOff && (mayStillArrive || this.awaitsSeller) ? this.total - this.paid : this.balance,
    );
  }

  inParcels(line: number, ...statuses: string[]): number {
    return sum(
      this.parcels.map(({ status, holds }) =>
        statuses.length === 0 || statuses.includes(status) ? holds[line] : 0,
      ),
    );
  }

  unsent(line: number): number {
    return this.lines[line].quantity - this.inParcels(line, 'in-transit', 'delivered', 'refused');
  }

  ready(line: number): number {
    const isHeld = this.exchanges.some(
      (each) => each.replacement === line && each.awaited > 0 && !each.shipFirst,
    );
    return isHeld ? 0 : this.lines[line].quantity - this.inParcels(line);
  }

  expected(line: number): number {
    return sum(this.exchanges.map((each) => (each.line === line ? each.awaited : 0)));
  }

  returnable(line: number): number {
    return this.inParcels(line, 'delivered', 'refused') - this.lines[line].returned;
  }

  /** What came back or is promised back fixes how its parcel arrived. */
  isSettled({ status, holds, back }: Parcel): boolean {
    const hasArrived = status === 'delivered' || status === 'refused';
    return (
      hasArrived &&
      holds.some((held, line) => held > 0 && (back[line] > 0 || this.expected(line) > 0))
    );
  }

  get status(): string {
    if (this.phase !== 'confirmed') return this.phase;
    if (this.lines.some((_, line) => this.ready(line) > 0)) return 'processing';
    const out = this.parcels.filter(({ holds, back }) => sum(holds) > sum(back));
    const least = ['packed', 'in-transit', 'refused'].find((status) =>
      out.some((parcel) => parcel.status === status),
    );
    return (
      least ??
      (this.lines.every(({ quantity, returned }) => quantity === returned)
        ? 'returned'
        : 'delivered')
    );
  }

  /** How much of a product is not on the shelf. */
  away(good: number): number {
    return this.isOff
      ? 0
      : sum(this.lines.map((line) => (line.good === good ? line.quantity - line.restocked : 0)));
  }

  unpack(): void {
    this.parcels = this.gone;
  }

  add(good: number, quantity: number): number {
    this.unpack();
    return this.lines.push({ good, quantity, returned: 0, restocked: 0 }) - 1;
  }

  takeBack(line: number, quantity: number, restock: boolean): void {
    this.lines[line].returned += quantity;
    if (restock) this.lines[line].restocked += quantity;
    let left = quantity;
    for (const { holds, back } of ['refused', 'delivered'].flatMap((status) =>
      this.parcels.filter((parcel) => parcel.status === status),
    )) {
      const taken = Math.min(left, (holds[line] ?? 0) - (back[line] ?? 0));
      back[line] = (back[line] ?? 0) + taken;
      left -= taken;
    }
  }

  receive(amount: number, method: string): void {
    const confirmed = this.phase === 'pending' || (this.phase === 'expired' && this.paid === 0);
    if (method === 'upi' || this.isOff || amount >= this.balance) this.awaitsSeller = false;
    if (this.paid === 0 && amount >= this.total) this.method = method;
    else if (confirmed && method !== 'razorpay') this.method = this.abroad ? method : 'cod';
    this.payments.push({ amount, method, refunded: 0, confirmed });
    if (confirmed) this.phase = 'confirmed';
  }

  end(phase: 'cancelled' | 'expired'): void {
    this.phase = phase;
    this.parcels = [];
  }
}
