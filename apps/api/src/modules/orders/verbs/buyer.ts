import { msg } from '@pallu/messages';
import { isAbroad } from '@pallu/rules';
import { toFlag, toJson } from '../../../platform/db';
import { conflict, invalid } from '../../../platform/errors';
import type { Address } from '../../site/places';
import { goesAbroad, isResale } from '../destination';
import { refigure } from '../lines/edits';
import type { OrderDraft, OrderRow, ShippingBill } from '../tables';
import type { Editor } from './editor';

/** A parcel abroad would have her prices on its customs papers. */
export function requireResaleAddress(address: Address | null | undefined): void {
  if (!address || isAbroad(address))
    throw invalid('address', msg("A reseller's order needs her buyer's address in India."));
}

/** Who the order is for, and where it goes. */
export class BuyerVerbs {
  /** What the standing invoices say of the buyer is no longer true. */
  outdatesInvoices = false;
  readonly #editor: Editor;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  fileUnder(customerId: string | null): void {
    this.#editor.order.customerId = customerId;
  }

  /** Its phone is no longer the seller's word. Until it is paid, it is trusted as little as a checkout. */
  markUnproven(ipHash: string): void {
    this.#editor.order.ipHash ||= ipHash;
  }

  setContact({ name, phone, email }: Pick<OrderRow, 'name' | 'phone' | 'email'>): void {
    this.#refuseIfErased();
    this.outdatesInvoices ||= name !== this.#editor.order.name;
    Object.assign(this.#editor.order, { name, phone, email });
  }

  /** A reseller's buyer. */
  setRecipient({ name, phone }: Pick<OrderRow, 'name' | 'phone'>): void {
    this.#refuseIfErased();
    this.outdatesInvoices ||= name !== this.#editor.order.recipientName;
    Object.assign(this.#editor.order, { recipientName: name, recipientPhone: phone });
  }

  billTo(business: Pick<OrderRow, 'gstin' | 'businessName' | 'billingAddress'>): void {
    const { gstin, businessName, billingAddress } = business;
    this.#retax((order) => Object.assign(order, { gstin, businessName, billingAddress }));
  }

  /** Without an address it is collected. `lut` is the letter that an export would go under today. */
  sendTo(address: Address | null, lut: string): void {
    if (isResale(this.#editor.order)) requireResaleAddress(address);
    this.#retax((order) => {
      const wasAbroad = goesAbroad(order);
      order.address = address && toJson(address);
      order.collects = toFlag(address === null);
      if (wasAbroad !== goesAbroad(order)) order.lut = wasAbroad ? '' : lut;
    });
  }

  /** What its zone tells the shopper. */
  describeDelivery(note: string): void {
    this.#editor.order.deliveryNote = note;
  }

  /** Has its invoices issued again, an export's under this letter of undertaking. */
  reissue(lut: string): void {
    this.#refuseIfErased();
    this.outdatesInvoices = true;
    if (goesAbroad(this.#editor.order)) this.#editor.order.lut = lut;
  }

  noteShippingBill(bill: ShippingBill | null): void {
    const { order } = this.#editor;
    if (!goesAbroad(order))
      throw invalid('shippingBill', msg('Only an export has a shipping bill.'));
    order.shippingBill = bill && toJson(bill);
  }

  /** Unfiles it, and closes it to new details. Its own go as each table declares. */
  erase(): void {
    this.#editor.edit((order) =>
      Object.assign(order, {
        erasedFrom: order.erasedFrom ?? order.customerId ?? '',
        customerId: null,
        problem: '',
      }),
    );
  }

  #refuseIfErased(): void {
    if (this.#editor.order.erasedFrom !== null)
      throw conflict(
        'customer_erased',
        msg('This customer was erased. Her invoices stay as they are.'),
      );
  }

  /** Where it goes and whose GSTIN it bears decide its tax. */
  #retax(work: (order: OrderDraft) => unknown): void {
    this.#refuseIfErased();
    this.outdatesInvoices = true;
    this.#editor.edit((order) => {
      const wasAbroad = goesAbroad(order);
      work(order);
      const mayChangeRate = order.taxMode === 'gst' && wasAbroad !== goesAbroad(order);
      for (const line of order.lines) refigure(order, line, mayChangeRate);
    });
  }
}
