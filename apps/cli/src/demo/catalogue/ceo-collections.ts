import type { Piece } from './piece';

export const CEO_COLLECTIONS: Piece[] = [
  {
    name: 'Midnight Banarasi Saree with Silver Jaal',
    description:
      'A silver trellis of flowering sprigs, touched with gold, covers midnight-blue silk from edge to edge. The border is wide and the pallu arched like a palace arcade.\n\nA saree to hand down.',
    fabric: 'Katan silk with silver zari',
    origin: 'Varanasi, Uttar Pradesh',
    price: 24500,
    stock: 1,
    featured: true,
    look: {
      weave: 'silk',
      craft: 'zari',
      dyes: ['midnight', 'midnight', 'silver', 'gold'],
      field: 'jaal',
      motif: 'sprig',
      border: 'grand',
      pallu: 'brocade',
      display: 'sweep',
    },
  },
  {
    name: 'Ivory Bridal Kanjivaram with Red Border',
    description:
      'Gold lotuses with red hearts on ivory silk, above a broad vermilion border of creepers and temple spires. The pallu is full brocade.\n\nWoven for the muhurtham.',
    fabric: 'Pure mulberry silk with zari',
    origin: 'Kanchipuram, Tamil Nadu',
    price: 32000,
    stock: 1,
    look: {
      weave: 'silk',
      craft: 'zari',
      dyes: ['ivory', 'vermilion', 'gold', 'crimson'],
      field: 'buta',
      motif: 'lotus',
      border: 'grand',
      pallu: 'brocade',
      display: 'form',
    },
  },
  {
    name: 'Wine Paithani Saree with Peacock Pallu',
    description:
      'Gold peacocks with turquoise feathers dot a wine body, line the emerald border and stand under arches on the pallu.\n\nRich from across a room, and richer close up.',
    fabric: 'Pure silk with zari',
    origin: 'Yeola, Maharashtra',
    price: 21800,
    listPrice: 24000,
    stock: 1,
    look: {
      weave: 'silk',
      craft: 'zari',
      dyes: ['wine', 'emerald', 'gold', 'turquoise'],
      field: 'buti',
      motif: 'peacock',
      border: 'frieze',
      pallu: 'brocade',
      display: 'fan',
    },
  },
  {
    name: 'Crimson Patola Silk Saree',
    description:
      'Ivory and turmeric stars are set in rows on crimson, with a bottle-green border and a panelled pallu.\n\nWarp and weft are both dyed to the pattern, so the two faces look alike.',
    fabric: 'Double ikat silk',
    origin: 'Patan, Gujarat',
    price: 28500,
    stock: 0,
    look: {
      weave: 'silk',
      craft: 'ikat',
      dyes: ['crimson', 'bottle', 'ivory', 'turmeric'],
      field: 'buta',
      motif: 'star',
      border: 'frieze',
      pallu: 'panel',
      display: 'rail',
    },
  },
];
