import type { Product } from '@pallu/sdk';

export type TaxClass = Product['taxClass'];

export const TAX_CLASSES: Record<TaxClass, string> = {
  fabric: 'Sarees and fabric',
  garment: 'Garments',
  jewellery: 'Jewellery',
  other: 'Other',
};
