/**
 * What an order should be, in the fewest rules that can say so. It shares no code with the shop.
 * Money is in paise, and quantities in hundredths.
 */
export class OrderModel {
  status: string;
  method: string;
  total: number;
  /** What the shop still asks for. */
  asked: number;
  paid = 0;
  refunded = 0;
  lines: { quantity: number; returned: number; restocked: number }[];
  hasReference = false;
  /** Whether a link exists that has not been paid. A bank may confirm one however late. */
  hasLink: boolean;
  readonly linkAmount: number;
  wasDelivered = false;
  invoiced = false;

  constructor(method: string, total: number, quantities: number[]) {
    this.status = method === 'cod' ? 'processing' : 'pending';
    this.method = method;
    this.total = this.asked = this.linkAmount = total;
    this.hasLink = method === 'razorpay';
    this.lines = quantities.map((quantity) => ({ quantity, returned: 0, restocked: 0 }));
  }

  is(...statuses: string[]): boolean {
    return statuses.includes(this.status);
  }

  get fellThrough(): boolean {
    return this.is('cancelled', 'expired', 'refused', 'returned') && !this.wasDelivered;
  }

  get awaitsSeller(): boolean {
    return this.hasReference && this.paid === 0;
  }

  get refundDue(): number {
    return Math.max(0, this.paid - this.refunded - this.asked);
  }

  /** What the seller can record as received. */
  get receivable(): number {
    const mayStillArrive = this.is('expired') || (this.is('cancelled') && this.method === 'upi');
    if (this.paid === 0 && mayStillArrive) return this.total;
    return this.fellThrough || this.refunded > 0 ? 0 : Math.max(0, this.total - this.paid);
  }

  /** How much of each line is not on the shelf. */
  get away(): number[] {
    return this.lines.map(({ quantity, restocked }) =>
      this.is('cancelled', 'expired') ? 0 : quantity - restocked,
    );
  }

  receive(amount: number, method: string): void {
    const revives = this.is('expired') && this.paid === 0;
    if (this.paid === 0 && amount >= this.total) this.method = method;
    this.paid += amount;
    if (revives) this.asked = this.total;
    if (revives || this.is('pending')) this.status = 'processing';
  }

  end(status: string): void {
    this.status = status;
    this.asked = 0;
  }

  /** An order is invoiced once it is paid or has left. */
  settle(): void {
    const standing = this.is('processing', 'packed', 'in-transit', 'delivered');
    this.invoiced ||= standing && (this.paid >= this.total || this.is('in-transit', 'delivered'));
  }
}
