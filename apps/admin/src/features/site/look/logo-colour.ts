import { t } from '@pallu/messages';
import { toHex } from '@pallu/rules';
import { loadPicture, newCanvas } from '../../../data/pixels';

const SIDE = 48;
const LEAST_CHROMA = 32;

/** The colour that covers most of it, leaving out white, black, grey and what is transparent. */
export async function colourOfLogo(url: string): Promise<string> {
  const pen = newCanvas(SIDE, SIDE);
  pen.drawImage(await loadPicture(url), 0, 0, SIDE, SIDE);
  const { data } = pen.getImageData(0, 0, SIDE, SIDE);
  const alike = new Map<string, number[][]>();
  for (let at = 0; at < data.length; at += 4) {
    const pixel = [...data.subarray(at, at + 3)];
    if ((data[at + 3] ?? 0) < 200 || Math.max(...pixel) - Math.min(...pixel) < LEAST_CHROMA)
      continue;
    const key = pixel.map((level) => level >> 6).join();
    alike.set(key, [...(alike.get(key) ?? []), pixel]);
  }
  const [most] = [...alike.values()].sort((left, right) => right.length - left.length);
  if (!most) throw new Error(t('This logo has no colour to take. Please pick one.'));
  return toHex(
    [0, 1, 2].map(
      (channel) => most.reduce((sum, pixel) => sum + (pixel[channel] ?? 0), 0) / most.length,
    ),
  );
}
