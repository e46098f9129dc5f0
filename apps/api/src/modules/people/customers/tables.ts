import { holdsPersonalData, type Flag, type Json } from '../../../platform/db';

export interface Reseller {
  /** The sender on her labels. */
  name: string;
  percentOff: number;
}

/** The seller's record of a buyer. Its figures are added up from the orders whenever they are asked for. */
export interface CustomerRow {
  id: string;
  /** A phone in E.164, else an email. */
  key: string;
  name: string;
  email: string;
  note: string;
  /** Of her latest order on the site. Empty if the shop offered only English. */
  locale: string;
  /** For Sell to offer. Each order keeps its own. */
  gstin: string;
  businessName: string;
  billingAddress: string;
  /** These came from an order, and the seller has not typed over them. */
  isBusinessLearnt: Flag;
  /** Empty unless she is one. */
  reseller: Json<Reseller> | '';
  prepaidOnly: Flag;
  blocked: Flag;
  /** The record that this key now leads to. */
  mergedInto: string | null;
  /** Of a merged record: the blanks that it filled in the other, and the records that came with it. */
  gave: Json<{ fields: (keyof CustomerRow)[]; records: string[] }> | null;
  /** Goes up with each of the seller's edits. */
  revision: number;
  /** When an order was last begun. */
  activeAt: number;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    customers: CustomerRow;
  }
}
holdsPersonalData('customers', { by: { id: ['customerIds'] } });
