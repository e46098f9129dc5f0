import { escapeHtml, pictureSources } from '@pallu/rules';
import type { Banner, Product } from '@pallu/sdk';
import { PICTURE_SIZES, WIDE_BANNER } from '../src/data/picture-sizes';
import { tag } from './markup';

// What shows until the scripts have run: each screen's first picture, where the app will draw it.

function picture(src: string, sizes: string): string {
  return (
    src &&
    tag('img', { fetchpriority: 'high', sizes, srcset: pictureSources(src).srcSet, src, alt: '' })
  );
}

export function paintFrame(shopName: string, announced: boolean, content: string): string {
  const frame = tag('div', { class: 'first-paint', 'data-announced': announced ? '' : undefined });
  return `${frame}<header><span class="wordmark">${escapeHtml(shopName)}</span></header>${content}</div>`;
}

export function paintBanner({ imageUrl, mobileImageUrl }: Banner): string {
  const sizes = PICTURE_SIZES.banner;
  const wide = tag('source', {
    media: WIDE_BANNER,
    sizes,
    srcset: pictureSources(imageUrl).srcSet ?? imageUrl,
  });
  return `<picture class="first-banner">${wide}${picture(mobileImageUrl || imageUrl, sizes)}</picture>`;
}

export function paintProduct({ image }: Product): string {
  return `<div class="first-product">${picture(image, PICTURE_SIZES.gallery)}</div>`;
}

export function paintListing(title: string, products: Product[]): string {
  const cards = products.slice(0, 2).map(({ image }) => picture(image, PICTURE_SIZES.card));
  return `<div class="page"><div class="page-title"><h1>${escapeHtml(title)}</h1></div><div class="first-cards">${cards.join('')}</div></div>`;
}
