import { msg, type Phrase } from '@pallu/messages';
import type { Product } from '@pallu/sdk';

export type TaxClass = Product['taxClass'];

export const TAX_CLASSES: Record<TaxClass, Phrase> = {
  fabric: msg('Sarees and fabric'),
  garment: msg('Garments'),
  jewellery: msg('Jewellery'),
  other: msg('Other'),
};
