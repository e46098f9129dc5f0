import type { LotPiece } from '@pallu/sdk/admin';

export type Shot = LotPiece['photos'][number];

/** So many photos to each piece, or as the pauses between them suggest. */
export type Grouping = number | 'pauses';

const SHORTEST_GAP = 1000;
/** A tea break is no more a pause than five minutes are, and must not hide the shorter ones. */
const LONGEST_GAP = 5 * 60_000;
/** Pauses must be about this many times longer than the gaps within a piece. */
const CONTRAST = 2.5;

function mean(values: number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** The length that best parts short gaps from long ones, by Otsu's method. None if all are alike. */
function pauseThreshold(gaps: number[]): number {
  const logs = gaps
    .map((gap) => Math.log(Math.min(Math.max(gap, SHORTEST_GAP), LONGEST_GAP)))
    .sort((left, right) => left - right);
  const [best] = logs
    .slice(1)
    .map((first, index) => {
      const [short, long] = [logs.slice(0, index + 1), logs.slice(index + 1)];
      const contrast = mean(long) - mean(short);
      return {
        at: (first + (short.at(-1) ?? first)) / 2,
        contrast,
        score: short.length * long.length * contrast ** 2,
      };
    })
    .sort((left, right) => right.score - left.score);
  return best && best.contrast >= Math.log(CONTRAST) ? Math.exp(best.at) : 0;
}

export function intoPieces(shots: Shot[], grouping: Grouping): LotPiece[] {
  const inOrder = [...shots].sort((left, right) => left.takenAt - right.takenAt);
  const gaps = inOrder.map(
    ({ takenAt }, index) => takenAt - (inOrder[index - 1]?.takenAt ?? takenAt),
  );
  const threshold = pauseThreshold(gaps.slice(1));
  const pieces: LotPiece[] = [];
  for (const [index, shot] of inOrder.entries()) {
    const begins = grouping === 'pauses' ? (gaps[index] ?? 0) >= threshold : index % grouping === 0;
    const current = begins ? undefined : pieces.at(-1);
    if (current) current.photos.push(shot);
    else pieces.push({ photos: [shot], price: null, name: '' });
  }
  return pieces;
}

export function shotsOf(pieces: LotPiece[]): Shot[] {
  return pieces.flatMap(({ photos }) => photos);
}

export function mainKey({ photos }: LotPiece): string {
  return photos[0]?.key ?? '';
}

/** How many pieces the seller has typed a price or a name for. */
export function countDescribed(pieces: LotPiece[]): number {
  return pieces.filter(isDescribed).length;
}

function isDescribed({ price, name }: LotPiece): boolean {
  return price !== null || name !== '';
}

/** A price and a name stay with the main photo that they were typed beside. */
export function regroup(pieces: LotPiece[], grouping: Grouping): LotPiece[] {
  const before = new Map(pieces.filter(isDescribed).map((piece) => [mainKey(piece), piece]));
  return intoPieces(shotsOf(pieces), grouping).map(({ photos, ...blank }) => ({
    ...(photos.map(({ key }) => before.get(key)).find(Boolean) ?? blank),
    photos,
  }));
}

/** Each edit names a photo, and changes the piece that holds it. */
function editPiece(
  pieces: LotPiece[],
  key: string,
  edit: (piece: LotPiece, at: number) => LotPiece[],
): LotPiece[] {
  return pieces.flatMap((piece) => {
    const at = piece.photos.findIndex((photo) => photo.key === key);
    return at < 0 ? piece : edit(piece, at).filter(({ photos }) => photos.length > 0);
  });
}

export function describePiece(
  pieces: LotPiece[],
  key: string,
  changes: Partial<LotPiece>,
): LotPiece[] {
  return editPiece(pieces, key, (piece) => [{ ...piece, ...changes }]);
}

export function splitAt(pieces: LotPiece[], key: string): LotPiece[] {
  return editPiece(pieces, key, (piece, at) => [
    { ...piece, photos: piece.photos.slice(0, at) },
    { photos: piece.photos.slice(at), price: null, name: '' },
  ]);
}

export function makeMain(pieces: LotPiece[], key: string): LotPiece[] {
  return editPiece(pieces, key, ({ photos, ...piece }, at) => [
    {
      ...piece,
      photos: [...photos.slice(at, at + 1), ...photos.filter((_, index) => index !== at)],
    },
  ]);
}

export function removePhoto(pieces: LotPiece[], key: string): LotPiece[] {
  return editPiece(pieces, key, (piece, at) => [
    { ...piece, photos: piece.photos.filter((_, index) => index !== at) },
  ]);
}

export function joinPrevious(pieces: LotPiece[], key: string): LotPiece[] {
  const at = pieces.findIndex(({ photos }) => photos.some((photo) => photo.key === key));
  const [previous, piece] = [pieces[at - 1], pieces[at]];
  if (!previous || !piece) return pieces;
  const joined = {
    photos: [...previous.photos, ...piece.photos],
    price: previous.price ?? piece.price,
    name: previous.name || piece.name,
  };
  return [...pieces.slice(0, at - 1), joined, ...pieces.slice(at + 1)];
}
