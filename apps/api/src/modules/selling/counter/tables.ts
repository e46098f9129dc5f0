import { holdsNoPersonalData, type Json } from '../../../platform/db';
import type { DraftLine } from '../../orders';

export interface StallRow {
  id: string;
  openedBy: string;
  closedAt: number | null;
  createdAt: number;
}

export interface StallPieceRow {
  stallId: string;
  variantId: string;
  productId: string;
  /** As it was taken, with how much. Its sale is written from this, whatever becomes of the product. */
  line: Json<DraftLine>;
  /** What the phone charges for a piece or a metre, with any tax that is added on top. */
  price: number;
  /** What the stall still keeps off sale. */
  held: number;
}

export interface ClosingRow {
  day: string;
  openingCash: number;
  /** These two are what the ledger said when she closed. */
  cash: number;
  upi: number;
  cashCounted: number;
  upiCounted: number;
  note: string;
  closedBy: string;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    stalls: StallRow;
    stallPieces: StallPieceRow;
    dayClosings: ClosingRow;
  }
}
holdsNoPersonalData('stalls', 'stallPieces', 'dayClosings');
