import { holdsNoPersonalData, holdsPersonalData, type Flag } from '../../../platform/db';

export interface LiveRow {
  id: string;
  slug: string;
  title: string;
  /** The lot that opens when it ends. */
  lotId: string | null;
  /** The number of the piece on show. */
  showing: number;
  holdHours: number;
  endedAt: number | null;
  createdAt: number;
}

export interface PieceRow {
  liveId: string;
  number: number;
  productId: string;
  /** It is a draft that only the live sells, until that ends. */
  waits: Flag;
}

export interface BuyerRow {
  id: string;
  liveId: string;
  /** Empty once she is erased. */
  name: string;
  phone: string;
  locale: string;
  /** These two are set for one who came by the shoppers' page, and whose phone is therefore unproven. */
  keyHash: string | null;
  ipHash: string | null;
  campaign: string;
  /** The order that her last piece went on. */
  orderId: string | null;
}

export const CLAIM_STATUSES = ['queued', 'booked', 'cancelled', 'expired'] as const;

export interface ClaimRow {
  id: string;
  liveId: string;
  buyerId: string;
  number: number;
  productId: string;
  variantId: string;
  /** Pieces or centimetres. */
  quantity: number;
  /** Among all the claims on its product. */
  turn: number;
  /** As the live last left it. Its order may have ended since: `readClaims` allows for that. */
  status: (typeof CLAIM_STATUSES)[number];
  /** A line keeps its id through a merge, which an order does not. */
  lineId: string | null;
  bookedAt: number | null;
  billed: Flag;
  /** The order that it joined had shipping that was agreed, or came from a coupon. */
  ownShipping: Flag;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    lives: LiveRow;
    livePieces: PieceRow;
    liveBuyers: BuyerRow;
    liveClaims: ClaimRow;
  }
}
holdsNoPersonalData('lives', 'livePieces', 'liveClaims');
holdsPersonalData('liveBuyers', {
  by: { phone: ['phones'], orderId: ['orderIds'] },
  erase: { name: '', phone: '', keyHash: null, ipHash: null },
  plain: ['locale', 'campaign'],
  withheld: ['keyHash', 'ipHash'],
});
