import type { Dye } from '@pallu/demo-art/look';

interface DemoBanner {
  slot: 'carousel1' | 'carousel2' | 'carousel3';
  heading: string;
  subtext: string;
  link: string;
  /** The three products whose cloth is pictured, from the lowest layer up. */
  pieces: string[];
  /** The dark cloth behind the heading. */
  ground: Dye;
}

export const BANNERS: DemoBanner[] = [
  {
    slot: 'carousel1',
    heading: 'Silks for the wedding season',
    subtext: 'Kanjivaram and Banarasi, each woven once',
    link: '/fabrics/silk',
    pieces: [
      'Crimson Kanjivaram with Peacock Border',
      'Turmeric Checked Silk Saree with Temple Border',
      'Jamun Paisley Silk Saree with Rani Border',
    ],
    ground: 'maroon',
  },
  {
    slot: 'carousel2',
    heading: 'Cottons for every day',
    subtext: 'Block prints, checks and soft mul',
    link: '/fabrics/cotton',
    pieces: [
      'Indigo Dabu Block Print Cotton Saree',
      'Natural Tussar Saree with Madhubani Fish',
      'Madder Ajrakh Star Cotton Saree',
    ],
    ground: 'midnight',
  },
  {
    slot: 'carousel3',
    heading: 'Woven once, kept for years',
    subtext: 'The finest pieces in the shop',
    link: '/ceo-collections',
    pieces: [
      'Wine Paithani Saree with Peacock Pallu',
      'Ivory Bridal Kanjivaram with Red Border',
      'Peacock Blue Banarasi Lotus Jaal Saree',
    ],
    ground: 'bottle',
  },
];
