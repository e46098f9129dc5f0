import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { ProductCard } from '../components/product-card/ProductCard';

/** A flat drawing of a bordered cloth, so that stories need no files and no network. */
function cloth(body: string, border: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 300">
    <pattern id="buti" width="25" height="25" patternUnits="userSpaceOnUse">
      <path d="m12 8 3 4-3 4-3-4z" fill="#d9b566"/>
    </pattern>
    <path d="M0 0h200v300H0z" fill="${body}"/><path d="M0 0h200v225H0z" fill="url(#buti)"/>
    <path d="M-5 235h210v45H-5z" fill="${border}" stroke="#d9b566" stroke-width="4"/>
  </svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export const CLOTHS = [
  cloth('#8e1b2f', '#1f4a34'),
  cloth('#14566b', '#7d1a55'),
  cloth('#c8901a', '#54141f'),
] as const;

export const VIDEO = 'demo-assets/promo.mp4';

export const SAREE: ComponentProps<typeof ProductCard>['product'] = {
  name: 'Arakku Red Kanjivaram Silk Saree',
  image: CLOTHS[0],
  extraImages: [CLOTHS[1]],
  price: 14500,
  listPrice: null,
  unit: 'piece',
  stock: 6,
  stockCounted: true,
  rating: 4.5,
  reviews: 12,
  highestPrice: 0,
};

export function plainLink(props: { className?: string; children: ReactNode }): ReactElement {
  return (
    <a href="#product" className={props.className}>
      {props.children}
    </a>
  );
}

/** A decorator that gives a story the width it has in the shop. */
export function atWidth(width: number): (Story: () => ReactNode) => ReactElement {
  return function AtWidth(Story) {
    return (
      <div style={{ maxWidth: width }}>
        <Story />
      </div>
    );
  };
}

export const LONG_NAME =
  'Handwoven Pure Mulberry Silk Kanjivaram Bridal Saree in Arakku Red with Korvai Temple Border and Unstitched Blouse Piece';
