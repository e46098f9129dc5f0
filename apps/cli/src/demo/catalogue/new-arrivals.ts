import type { Piece } from './piece';

export const NEW_ARRIVALS: Piece[] = [
  {
    name: 'Parrot Green Gadwal Saree with Pink Border',
    description:
      'Gold paisleys on parrot green, with a rani-pink temple border and a panelled pallu.\n\nA joyful pairing for a mehendi or a baby shower.',
    fabric: 'Silk with zari',
    origin: 'Gadwal, Telangana',
    price: 9800,
    stock: 1,
    look: {
      weave: 'silk',
      craft: 'zari',
      dyes: ['parrot', 'rani', 'gold', 'gold'],
      field: 'buti',
      motif: 'paisley',
      border: 'temple',
      pallu: 'panel',
      display: 'form',
    },
  },
  {
    name: 'Sky Blue Chanderi Saree with Gold Coins',
    description:
      'Gold coins on translucent sky blue, with a narrow zari edge and a royal-blue striped pallu.\n\nGlassy, light and neat in its pleats.',
    fabric: 'Chanderi silk and cotton',
    origin: 'Chanderi, Madhya Pradesh',
    price: 4600,
    listPrice: 5200,
    stock: 5,
    look: {
      weave: 'muslin',
      craft: 'zari',
      dyes: ['sky', 'royal', 'gold', 'gold'],
      field: 'buti',
      motif: 'coin',
      border: 'piping',
      pallu: 'stripes',
      display: 'sweep',
    },
  },
  {
    name: 'Maroon Striped Maheshwari Saree',
    description:
      'Rust stripes edged in gold run over maroon, with a black and zari border and a banded pallu.\n\nSmart enough for a meeting, and comfortable until evening.',
    fabric: 'Maheshwari silk and cotton',
    origin: 'Maheshwar, Madhya Pradesh',
    price: 3900,
    stock: 6,
    look: {
      weave: 'tussar',
      craft: 'zari',
      dyes: ['maroon', 'black', 'gold', 'rust'],
      field: 'stripes',
      motif: 'diamond',
      border: 'bands',
      pallu: 'stripes',
      display: 'rail',
    },
  },
];
