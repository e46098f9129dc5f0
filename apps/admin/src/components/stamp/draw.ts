import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { loadPicture, newCanvas } from '../../data/pixels';

const WIDTH = 1080;
const MARGIN = 56;

/** WhatsApp's own buttons cover the foot of a status. */
export const SHAPES = { status: { height: 1920, foot: 170 }, post: { height: 1350, foot: 0 } };

export interface Brand {
  name: string;
  site: string;
  /** The published theme. */
  styles: Record<string, string>;
}

export function priceLine({ price, highestPrice, unit }: Product): string {
  const amount = `${formatRupees(price)}${unit === 'metre' ? ' / m' : ''}`;
  return highestPrice > price ? t('From {amount}', { amount }) : amount;
}

function shortened(pen: CanvasRenderingContext2D, text: string, width: number): string {
  if (pen.measureText(text).width <= width) return text;
  const words = text.split(' ');
  while (words.length > 1 && pen.measureText(`${words.join(' ')}…`).width > width) words.pop();
  return `${words.join(' ')}…`;
}

/** The main picture, untinted, above a label with the piece's name, price and code. */
export async function drawStamp(
  product: Product,
  shape: keyof typeof SHAPES,
  { name, site, styles }: Brand,
  number?: number,
): Promise<File> {
  const { height, foot } = SHAPES[shape];
  const token = (key: string): string => styles[`--pallu-${key}`] ?? '';
  const pen = newCanvas(WIDTH, height);
  const picture = await loadPicture(product.image);
  const top = height - foot - 290;

  const scale = Math.max(WIDTH / picture.width, top / picture.height);
  const [width, tall] = [picture.width * scale, picture.height * scale];
  pen.drawImage(picture, (WIDTH - width) / 2, (top - tall) / 4, width, tall);
  pen.fillStyle = token('ground');
  pen.fillRect(0, top, WIDTH, height - top);
  pen.fillStyle = token('accent');
  pen.fillRect(0, top, WIDTH, 8);

  async function write(
    text: string,
    size: number,
    font: string,
    colour: string,
    y: number,
    room: number,
    align: CanvasTextAlign = 'left',
  ): Promise<void> {
    // eslint-disable-next-line pallu/words -- A CSS font.
    const face = `500 ${size}px ${token(font)}`;
    // A fallback that the device lacks fails to load, and the next in the list is used.
    await Promise.allSettled(
      token(font)
        .split(',')
        .map((family) => document.fonts.load(`500 1px ${family}`, text)),
    );
    Object.assign(pen, { font: face, fillStyle: token(colour), textAlign: align });
    pen.fillText(
      shortened(pen, text, room),
      align === 'left' ? MARGIN : WIDTH - MARGIN,
      top + y,
      room,
    );
  }

  const line = WIDTH - 2 * MARGIN;
  const title = number ? `${number}. ${product.name}` : product.name;
  await write(title, 58, 'font-display', 'ink', 86, line);
  await write(priceLine(product), 76, 'font-text', 'accent', 182, line * 0.6);
  await write(
    t('Code {code}', { code: product.code }),
    54,
    'font-text',
    'ink',
    180,
    line * 0.38,
    'right',
  );
  await write(`${name} · ${site}`, 32, 'font-text', 'muted', 248, line);

  const content = await new Promise<Blob | null>((resolve) =>
    pen.canvas.toBlob(resolve, 'image/jpeg', 0.88),
  );
  // Phones allow few canvases at a time.
  pen.canvas.width = 0;
  if (!content) throw new Error(t('The picture could not be made.'));
  return new File([content], `${product.code}-${shape}.jpg`, { type: content.type });
}
