import {
  fromJson,
  holdsNoPersonalData,
  selectAmong,
  toJson,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';

declare module '../../../platform/db/tables' {
  interface Tables {
    pictureColours: { picture: string; colours: Json<string[]> };
  }
}
holdsNoPersonalData('pictureColours');

export async function saveColours(tx: Tx, picture: string, colours: string[]): Promise<void> {
  await tx
    .insertInto('pictureColours')
    .values({ picture, colours: toJson(colours) })
    .onConflict((row) => row.column('picture').doNothing())
    .execute();
}

/** By stored URL. It has every picture that the shop hosts, and no linked one. */
export async function coloursOfPictures(
  db: Reader,
  pictures: string[],
): Promise<Map<string, string[]>> {
  const rows = await selectAmong(pictures, (batch) =>
    db.selectFrom('pictureColours').selectAll().where('picture', 'in', batch),
  );
  return new Map(rows.map(({ picture, colours }) => [picture, fromJson(colours)]));
}
