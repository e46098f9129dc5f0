import { expect, test } from 'vitest';
import {
  describePiece,
  intoPieces,
  joinPrevious,
  makeMain,
  regroup,
  removePhoto,
  splitAt,
} from './grouping';

const shotsAt = (...seconds) =>
  seconds.map((time) => ({ key: String(time), takenAt: time * 1000 }));
const keys = (pieces) => pieces.map(({ photos }) => photos.map(({ key }) => key).join(' '));

test('pauses part the pieces, however long one break is and in whatever order photos are picked', () => {
  const shots = shotsAt(90_000, 0, 4, 9, 50, 53, 110, 160, 167, 170, 90_003);
  expect(keys(intoPieces(shots, 'pauses'))).toEqual([
    '0 4 9',
    '50 53',
    '110',
    '160 167 170',
    '90000 90003',
  ]);
});

test('without any pauses, each photo is a piece', () => {
  expect(keys(intoPieces(shotsAt(0, 30, 65, 90), 'pauses'))).toEqual(['0', '30', '65', '90']);
  expect(keys(intoPieces(shotsAt(7), 'pauses'))).toEqual(['7']);
});

test('regrouping keeps a price with the photo that it was typed beside', () => {
  const priced = describePiece(intoPieces(shotsAt(1, 2, 3, 4, 5), 1), '3', { price: 900 });
  const pairs = regroup(priced, 2);
  expect(keys(pairs)).toEqual(['1 2', '3 4', '5']);
  expect(pairs.map(({ price }) => price)).toEqual([null, 900, null]);
  expect(regroup(priced, 3).map(({ price }) => price)).toEqual([900, null]);
});

test('pieces can be split, joined, reordered and thinned', () => {
  const pieces = describePiece(intoPieces(shotsAt(1, 2, 3, 4), 3), '1', { price: 500 });
  expect(splitAt(pieces, '2').map(({ price }) => price)).toEqual([500, null, null]);
  expect(keys(splitAt(pieces, '2'))).toEqual(['1', '2 3', '4']);
  expect(joinPrevious(pieces, '4')).toMatchObject([{ price: 500, photos: { length: 4 } }]);
  expect(keys(makeMain(pieces, '3'))).toEqual(['3 1 2', '4']);
  expect(keys(removePhoto(pieces, '4'))).toEqual(['1 2 3']);
});
