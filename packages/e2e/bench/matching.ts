import { mkdirSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { pick } from './catalogue';
import { usageOf } from './moving';
import { startPallu, type RunningPallu } from './pallu';
import type { Bench } from './run';
import { APP_NAMES, diceOf, screenshotOf } from './screenshots';

const PICTURES = 1000;
const SCREENSHOTS = 144;
/** Longer than the thread stays. */
const REST = 12_000;

function spread(times: number[]): string {
  times.sort((left, right) => left - right);
  const at = (share: number): number =>
    Math.round(pick(times, Math.floor((times.length - 1) * share)));
  return `median ${at(0.5)}, 95% ${at(0.95)}, worst ${at(1)} ms`;
}

/** Gives the waits of a shopper who keeps asking for a product meanwhile. */
async function whileBrowsing({ call }: RunningPallu, work: () => Promise<void>): Promise<string> {
  const waits: number[] = [];
  const finished = new AbortController();
  const working = work().finally(() => finished.abort());
  while (!finished.signal.aborted) {
    const asked = performance.now();
    await call('/api/products/saree-0');
    waits.push(performance.now() - asked);
    await sleep(50);
  }
  await working;
  return spread(waits);
}

/** With too few photos, the rest are the first ones mirrored, which leaves their colours as rivals. */
async function listPieces({ owner }: RunningPallu, files: string[]): Promise<void> {
  for (let index = 0; index < PICTURES; index++) {
    const photo = await readFile(pick(files, index));
    const content =
      index < files.length
        ? photo
        : await sharp(photo).resize(600).flop().webp({ effort: 0 }).toBuffer();
    const { secure_url: image } = await owner.uploads.picture(new Blob([new Uint8Array(content)]));
    const name = `Saree ${index}`;
    await owner.products.create({ name, category: 'Silk', price: 900, stock: 1, image });
  }
}

/** Lists the photos in PHOTOS_DIR, and looks for them in simulated screenshots. */
export async function measureMatching(bench: Bench): Promise<void> {
  const { PHOTOS_DIR: photos, PHOTOS_SEED: seed = String(Date.now() % 1e9) } = process.env;
  if (!photos) return console.log('\nMatching screenshots was skipped: PHOTOS_DIR is not set.');
  const files = (await readdir(photos)).slice(0, PICTURES).map((name) => join(photos, name));
  const folder = join(bench.folder, 'matching');
  mkdirSync(folder);
  // No smaller sizes are queued, so that the second start has only the marks to make.
  const filling = await startPallu(folder, '', { PICTURES_AHEAD: 'off' });
  await listPieces(filling, files).finally(() => filling.stop());

  const pallu = await startPallu(folder);
  const { products } = pallu.owner;
  const began = performance.now();
  const whileMarking = await whileBrowsing(pallu, async () => {
    while ((await products.matchProgress()).waiting > 0) await sleep(2000);
  });
  const marking = Math.round((performance.now() - began) / 1000);

  const dice = diceOf(Number(seed));
  const kinds: Record<string, { tried: number; first: number; amongThree: number }> = {};
  const [warm, cold]: [number[], number[]] = [[], []];
  const before = usageOf(pallu);
  const whileMatching = await whileBrowsing(pallu, async () => {
    for (let turn = 0; turn < SCREENSHOTS; turn++) {
      const index = Math.floor(dice(0, files.length));
      const [app, isRough, isCold] = [pick(APP_NAMES, turn), turn % 4 > 0, turn % 36 === 0];
      const shot = await screenshotOf(await readFile(pick(files, index)), app, isRough, dice);
      if (isCold) await sleep(REST);
      const asked = performance.now();
      const found = await products.match(new Blob([new Uint8Array(shot)]));
      (isCold ? cold : warm).push(performance.now() - asked);
      const place = found.findIndex(({ name }) => name === `Saree ${index}`);
      const kind = (kinds[isRough ? `${app}, rough` : app] ??= {
        tried: 0,
        first: 0,
        amongThree: 0,
      });
      kind.tried++;
      kind.first += Number(place === 0);
      kind.amongThree += Number(place >= 0);
    }
  });
  const { cpu, peak } = usageOf(pallu);
  await pallu.stop();

  console.log(`\nScreenshots of ${files.length} photos, among ${PICTURES} (seed ${seed})`);
  console.table(kinds);
  console.table({
    'A match': spread(warm),
    'A match, after a rest': spread(cold),
    'Processor time for each': `${Math.round(((cpu - before.cpu) * 1000) / SCREENSHOTS)} ms`,
    'A shopper meanwhile': whileMatching,
    'Reading every picture': `${marking} s`,
    'A shopper during that': whileMarking,
    'Peak memory': `${Math.round(peak)} MB`,
  });
}
