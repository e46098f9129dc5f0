import { holdsNoPersonalData, type Flag, type Json } from '../../../platform/db';
import type { Sheet } from './schemas';

export interface LotRow {
  id: string;
  sheet: Json<Sheet>;
  slug: string | null;
  opensAt: number | null;
  openedAt: number | null;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    lots: LotRow;
    lotPhotos: { lotId: string; key: string; image: string; colours: Json<string[]> };
    lotProducts: {
      lotId: string;
      position: number;
      productId: string;
      /** It is a draft only because its lot is not open. */
      waits: Flag;
    };
  }
}
holdsNoPersonalData('lots', 'lotPhotos', 'lotProducts');
