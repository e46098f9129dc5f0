import type { View } from '@pallu/demo-art/look';

/** Where each drawn file lies within the assets folder. Drawing and seeding both go by these. */

export const PROMO_VIDEO = 'promo.mp4';
export const UPI_SCREENSHOT = 'upi-screenshot.webp';

function fileName(name: string): string {
  return name.toLowerCase().replaceAll(' ', '-');
}

export function productPicture(name: string, view: View): string {
  return `products/${fileName(name)}-${view}.webp`;
}

export function secondColourPicture(name: string): string {
  return `products/${fileName(name)}-second-colour.webp`;
}

export function categoryPicture(name: string): string {
  return `categories/${fileName(name)}.webp`;
}

export function bannerPicture(slot: string, shape: 'wide' | 'tall'): string {
  return `banners/${slot}-${shape}.webp`;
}
