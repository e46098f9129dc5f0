import type { Look } from '@pallu/demo-art/look';

export type Kind = 'saree' | 'dupatta' | 'kurta' | 'yardage';

/** One demo product: what the shop says of it, and how it is drawn. */
export interface Piece {
  name: string;
  /** A saree unless it says otherwise. */
  kind?: Kind;
  description: string;
  fabric: string;
  origin: string;
  /** Rupees, for one piece or one metre. */
  price: number;
  listPrice?: number;
  /** Pieces or metres, or pieces by size. */
  stock: number | Record<string, number>;
  /** A second colour of a piece that comes in sizes. */
  alsoIn?: { dyes: Look['dyes']; stock: Record<string, number> };
  featured?: true;
  collections?: ('new-arrivals' | 'ceo-collections')[];
  look: Look;
}
