import sharp, { type OverlayOptions } from 'sharp';

const SCREEN = { width: 1080, height: 2340 };
const WORDS = 'is this available price please dm to order pure silk new arrival 2,450 ships today';

/** Gives a number between two others. The same seed gives the same numbers. */
export type Dice = (least: number, most: number) => number;

export function diceOf(seed: number): Dice {
  let state = seed;
  return (least, most) => {
    state = (state * 48271) % 0x7fffffff;
    return least + (state / 0x7fffffff) * (most - least);
  };
}

/** Where each app puts a picture, and how many lines of text it lays over it. */
const APPS = {
  chat: (dice: Dice) => ({ width: dice(480, 760), shape: dice(1.2, 1.5), captions: 0 }),
  post: (dice: Dice) => ({ width: SCREEN.width, shape: dice(1, 1.25), captions: 0 }),
  story: (dice: Dice) => ({ width: SCREEN.width, shape: dice(1.5, 1.78), captions: 3 }),
};
export const APP_NAMES = Object.keys(APPS) as (keyof typeof APPS)[];

function lineAt(dice: Dice, y: number, paper: string, ink: string): string {
  const words = WORDS.split(' ');
  const text = Array.from({ length: dice(3, 7) }, () => words[Math.floor(dice(0, words.length))]);
  const [x, size] = [dice(110, 300), dice(34, 54)];
  return `<circle cx="${x - 55}" cy="${y}" r="34" fill="hsl(${dice(0, 360)},60%,50%)"/>
    <rect x="${x}" y="${y - 42}" width="${text.join(' ').length * size * 0.56 + 40}" height="84" rx="22" fill="${paper}"/>
    <text x="${x + 20}" y="${y + 15}" font-family="sans-serif" font-size="${size}" fill="${ink}">${text.join(' ')}</text>`;
}

/** Tilted by up to 8°, cut to 60 to 90% of each side, and dimmed or brightened by up to 20 and 30%. */
async function roughen(photo: Buffer, dice: Dice): Promise<Buffer> {
  const { data, info } = await sharp(photo)
    .rotate(dice(-8, 8), { background: '#fff' })
    .linear(dice(0.8, 1.3), 0)
    .jpeg()
    .toBuffer({ resolveWithObject: true });
  const whole = await sharp(photo).metadata();
  const width = Math.round(whole.width * dice(0.6, 0.9));
  const height = Math.round(whole.height * dice(0.6, 0.9));
  const left = Math.round((info.width - width) * dice(0.2, 0.8));
  const top = Math.round((info.height - height) * dice(0, 1));
  return sharp(data).extract({ left, top, width, height }).jpeg().toBuffer();
}

/** A phone's screen, light or dark, with the photo among lines of text, as a chat app would forward it. */
export async function screenshotOf(
  photo: Buffer,
  app: keyof typeof APPS,
  isRough: boolean,
  dice: Dice,
): Promise<Buffer> {
  const place = APPS[app](dice);
  const [width, height] = [Math.round(place.width), Math.round(place.width * place.shape)];
  const left = Math.round(dice(0, SCREEN.width - width));
  const top = Math.round(dice(200, SCREEN.height - height - 150));
  const [background, paper, ink] =
    dice(0, 1) < 0.5 ? ['#efe7dd', '#fff', '#111'] : ['#0b141a', '#1f2c34', '#eee'];
  const around = Array.from({ length: 21 }, (_, line) => 60 + line * 110).filter(
    (y) => y < top - 45 || y > top + height + 45,
  );
  const over = Array.from({ length: place.captions }, () => dice(top, top + height));
  const lines = [...around, ...over].map((y) => lineAt(dice, y, paper, ink)).join('');
  const picture = sharp(isRough ? await roughen(photo, dice) : photo).resize(width, height);
  const layers: OverlayOptions[] = [
    { input: await picture.jpeg({ quality: 70 }).toBuffer(), left, top },
    { input: Buffer.from(`<svg width="${SCREEN.width}" height="${SCREEN.height}">${lines}</svg>`) },
  ];
  const screen = sharp({ create: { ...SCREEN, channels: 3, background } }).composite(layers);
  return sharp(await screen.jpeg().toBuffer())
    .resize({ height: Math.round(dice(1280, SCREEN.height)) })
    .jpeg({ quality: Math.round(dice(55, 85)) })
    .toBuffer();
}
