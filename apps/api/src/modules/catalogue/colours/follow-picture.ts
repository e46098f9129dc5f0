import { toJson, type Json, type Reader } from '../../../platform/db';
import { coloursOfPictures } from './store';

interface Pictured {
  image: string;
  colours: Json<string[]>;
}

/** Gives each new main picture's colours to its product, unless the seller has named others. */
export async function followPictures(
  db: Reader,
  edits: { before?: Pictured; after: Pictured }[],
): Promise<void> {
  const changed = edits.filter(({ before, after }) => before?.image !== after.image);
  const readings = await coloursOfPictures(
    db,
    changed.flatMap(({ before, after }) => [before?.image ?? '', after.image]),
  );
  for (const { before, after } of changed) {
    const [then, now] = [readings.get(before?.image ?? '') ?? [], readings.get(after.image)];
    if (now && [toJson(then), toJson<string[]>([])].includes(after.colours))
      after.colours = toJson(now);
  }
}
