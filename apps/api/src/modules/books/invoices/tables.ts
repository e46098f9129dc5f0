import type { Unit } from '@pallu/rules';
import { holdsPersonalData, type Json } from '../../../platform/db';
import type { TaxMode } from '../../site/settings';

/** On a credit note the figures are what is given back, as positive numbers. */
export interface DocumentLine {
  lineId: string;
  description: string;
  hsn: string;
  unit: Unit;
  quantity: number;
  unitPrice: number;
  discount: number;
  charges: number;
  taxRate: number;
  tax: number;
  /** IGST that the seller pays on an export, on top of `total`. The buyer is not billed for it. */
  exportTax?: number;
  total: number;
}

export interface DocumentContent {
  orderNumber: number;
  taxMode: TaxMode;
  seller: { name: string; address: string; state: string; gstin: string; contact: string };
  buyer: { name: string; address: string; phone: string; gstin?: string };
  /** Where the goods go, if that is not to the buyer as billed. */
  deliveredTo?: { name: string; address: string };
  /** Without a letter of undertaking, IGST is paid. */
  export?: { country: string; lut: string; iec: string };
  /** A state's name, or `ABROAD`. */
  placeOfSupply: string;
  shipping: number;
  codFee: number;
  /** The invoice that a credit note corrects. */
  original?: { number: string; issuedAt: number; total: number };
  lines: DocumentLine[];
}

export interface DocumentRow {
  id: string;
  orderId: string;
  kind: 'invoice' | 'receipt' | 'credit-note';
  number: string;
  originalId: string | null;
  total: number;
  content: Json<DocumentContent>;
  issuedAt: number;
}

export type Document = Omit<DocumentRow, 'content'> & DocumentContent;

declare module '../../../platform/db/tables' {
  interface Tables {
    documents: DocumentRow;
  }
}
// The tax law has an issued document kept whole. She has each from her order.
holdsPersonalData('documents', {
  erase: {},
  plain: ['kind', 'number', 'content'],
  withheld: 'all',
});
