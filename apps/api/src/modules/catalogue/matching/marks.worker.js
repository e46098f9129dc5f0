import { readFileSync } from 'node:fs';

// A picture is known by its marks: spots that stand out, each with a code for the light and shade around it.
// A screenshot shows a picture if many of the same marks lie in it, in the same places relative to each other.

/** @typedef {{ data: Uint8Array, width: number, height: number, scale: number }} Level Blurred RGB, shrunk `scale` times. */
/** @typedef {{ x: number, y: number, u: number, v: number, zoom: number, seen: number, fit: number }} Pair A stored mark at x, y, and the screenshot's mark `seen` at u, v. */

/** A mark is a run of whole numbers: four of code, then these. */
const [X, Y, SCALE, COLOUR, MARK] = [4, 5, 6, 7, 8];
const CODE_BITS = 128;
const REACH = 13;
const FAINTEST = 12;
/** Two codes are compared only if one of their first three parts of 16 bits is the same. */
const [PARTS, PART_VALUES] = [3, 0x10000];
/** A part that more marks share is of a plain edge or a letter, and only costs time. */
const CROWD = 6;
const MOST_BITS_APART = 26;
const MOST_TINT_APART = 0.12;
const MOST_TILT = Math.tan(Math.PI / 9);
/** In a stored picture's pixels. */
const MOST_ASTRAY = 4;
const ANCHORS = 14;

/** @type {(list: Uint8Array, index: number) => number} */
const at = (list, index) => list[index] ?? 0;

/**
 * The places that a code's bits compare, as steps from the mark. They are the same on every run.
 * @param {number} width
 * @returns {Int32Array}
 */
function probesFor(width) {
  let state = 1;
  const random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
  const step = () => Math.round((random() - random()) * REACH);
  return Int32Array.from({ length: CODE_BITS * 2 }, () => step() * width + step());
}

/**
 * Where the shade curves most in every direction (the Hessian's determinant), the strongest first.
 * @param {Uint8Array} grey
 * @param {Level} level
 * @returns {number[]}
 */
function findSpots(grey, { width, height }) {
  const strength = new Float32Array(grey.length);
  const row = width * 2;
  for (let spot = row + 2; spot < grey.length - row - 2; spot++) {
    const twice = 2 * at(grey, spot);
    const across = at(grey, spot - 2) + at(grey, spot + 2) - twice;
    const down = at(grey, spot - row) + at(grey, spot + row) - twice;
    const falling = at(grey, spot - row - 2) + at(grey, spot + row + 2);
    const rising = at(grey, spot - row + 2) + at(grey, spot + row - 2);
    strength[spot] = across * down - ((falling - rising) / 4) ** 2;
  }
  const around = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  const spots = [];
  for (let y = REACH; y < height - REACH; y++)
    for (let spot = y * width + REACH; spot < (y + 1) * width - REACH; spot++) {
      const own = strength[spot] ?? 0;
      if (own < FAINTEST) continue;
      if (around.every((step) => own >= (strength[spot + step] ?? 0) + (step < 0 ? 0.01 : 0)))
        spots.push(spot);
    }
  return spots.sort((left, right) => (strength[right] ?? 0) - (strength[left] ?? 0));
}

/**
 * @param {Level} level
 * @param {number} most
 * @returns {Int32Array}
 */
function marksOf(level, most) {
  const { data, width, height, scale } = level;
  const grey = new Uint8Array(width * height);
  for (let spot = 0; spot < grey.length; spot++)
    grey[spot] = (at(data, spot * 3) + at(data, spot * 3 + 1) + at(data, spot * 3 + 2)) / 3;
  const probes = probesFor(width);
  const spots = findSpots(grey, level).slice(0, most);
  const marks = new Int32Array(spots.length * MARK);
  for (const [index, spot] of spots.entries()) {
    const mark = index * MARK;
    for (let word = 0; word < X; word++) {
      let code = 0;
      for (let probe = word * 64; probe < (word + 1) * 64; probe += 2) {
        const lead =
          at(grey, spot + (probes[probe] ?? 0)) - at(grey, spot + (probes[probe + 1] ?? 0));
        code = (code << 1) | (lead >>> 31);
      }
      marks[mark + word] = code;
    }
    marks[mark + X] = ((spot % width) + 0.5) * scale;
    marks[mark + Y] = (Math.floor(spot / width) + 0.5) * scale;
    marks[mark + SCALE] = scale * 100;
    marks[mark + COLOUR] = tintAt(data, spot, width);
  }
  return marks;
}

/**
 * Red's and blue's shares of the light nearby, a byte each, which brightening leaves much as they were.
 * @param {Uint8Array} data
 * @param {number} spot
 * @param {number} width
 * @returns {number}
 */
function tintAt(data, spot, width) {
  // A little grey steadies the darkest cloth.
  let [red, green, blue] = [60, 60, 60];
  for (const step of [0, -3, 3, -3 * width, 3 * width]) {
    red += at(data, (spot + step) * 3);
    green += at(data, (spot + step) * 3 + 1);
    blue += at(data, (spot + step) * 3 + 2);
  }
  const share = 255 / (red + green + blue);
  return ((red * share) << 8) | (blue * share);
}

/** @type {(word: number) => number} */
function countBits(word) {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** @type {(marks: Int32Array, mark: number, part: number) => number} */
const slotOf = (marks, mark, part) =>
  part * PART_VALUES + (((marks[mark + (part >> 1)] ?? 0) >>> (part * 16)) & 0xffff);

/**
 * @param {Int32Array} shot The screenshot's marks.
 * @returns {(stored: Int32Array) => Pair[]} Gives each stored mark the most like it, if any is.
 */
function pairerFor(shot) {
  const first = new Int32Array(PARTS * PART_VALUES).fill(-1);
  const next = new Int32Array(shot.length);
  const counts = new Uint16Array(first.length);
  for (let mark = 0; mark < shot.length; mark += MARK)
    for (let part = 0; part < PARTS; part++) {
      const slot = slotOf(shot, mark, part);
      next[mark + part] = first[slot] ?? -1;
      counts[slot] = (counts[slot] ?? 0) + 1;
      first[slot] = (counts[slot] ?? 0) > CROWD ? -1 : mark;
    }
  return (stored) => {
    const pairs = [];
    for (let mark = 0; mark < stored.length; mark += MARK) {
      let [seen, fit] = [0, 0];
      for (let part = 0; part < PARTS; part++) {
        let other = first[slotOf(stored, mark, part)] ?? -1;
        for (; other >= 0; other = next[other + part] ?? -1) {
          const likeness = likenessOf(stored, mark, shot, other);
          if (likeness > fit) [seen, fit] = [other, likeness];
        }
      }
      if (fit === 0) continue;
      const [x, y] = [stored[mark + X] ?? 0, stored[mark + Y] ?? 0];
      const [u, v] = [shot[seen + X] ?? 0, shot[seen + Y] ?? 0];
      const zoom = (shot[seen + SCALE] ?? 0) / (stored[mark + SCALE] ?? 1);
      pairs.push({ x, y, u, v, zoom, seen, fit });
    }
    return pairs;
  };
}

/** @type {(stored: Int32Array, mark: number, shot: Int32Array, other: number) => number} From 0 to 1. */
function likenessOf(stored, mark, shot, other) {
  const [own, its] = [stored[mark + COLOUR] ?? 0, shot[other + COLOUR] ?? 0];
  const tint = (Math.abs((own >> 8) - (its >> 8)) + Math.abs((own & 255) - (its & 255))) / 255;
  if (tint >= MOST_TINT_APART) return 0;
  let bits = 0;
  for (let word = 0; word < X; word++)
    bits += countBits((stored[mark + word] ?? 0) ^ (shot[other + word] ?? 0));
  return bits > MOST_BITS_APART
    ? 0
    : (1 - bits / (MOST_BITS_APART * 1.5)) * (1 - tint / MOST_TINT_APART);
}

/**
 * Any two pairs say how the picture was moved, zoomed and tilted. Gives the most `fit` that agrees with any two.
 * @param {Pair[]} pairs
 * @returns {number}
 */
function agreementOf(pairs) {
  const anchors = pairs.sort((left, right) => right.fit - left.fit).slice(0, ANCHORS);
  let best = 0;
  for (const [index, one] of anchors.entries())
    for (const other of anchors.slice(index + 1)) {
      const [dx, dy, du, dv] = [other.x - one.x, other.y - one.y, other.u - one.u, other.v - one.v];
      const span = dx * dx + dy * dy;
      const [cos, sin] = [(du * dx + dv * dy) / span, (dv * dx - du * dy) / span];
      /** @type {(pair: Pair) => boolean} */
      const isInScale = ({ zoom }) => cos > zoom * 0.7 && cos < zoom * 1.4;
      if (!isInScale(one) || !isInScale(other) || Math.abs(sin) > cos * MOST_TILT) continue;
      let [count, total] = [0, 0];
      for (const pair of pairs) {
        const [x, y] = [pair.x - one.x, pair.y - one.y];
        const astray =
          (one.u + cos * x - sin * y - pair.u) ** 2 + (one.v + sin * x + cos * y - pair.v) ** 2;
        if (astray > (MOST_ASTRAY * cos) ** 2 || !isInScale(pair)) continue;
        count++;
        total += pair.fit;
      }
      if (count > 2) best = Math.max(best, total);
    }
  return best;
}

/** @type {(bytes: Uint8Array) => Int32Array} A copy, since a small buffer shares its memory. */
const asMarks = (bytes) => new Int32Array(new Uint8Array(bytes).buffer);

/** @type {(file: string) => Int32Array} A picture that is not yet marked has no file. */
function readMarks(file) {
  try {
    return asMarks(readFileSync(file));
  } catch {
    return new Int32Array();
  }
}

/**
 * @param {{ levels: Level[], most: number, among: string[] }} request `most` marks are taken from each level. `among` has files of marks.
 * @returns {{ marks: Int32Array, scores: number[] }} The picture's marks, and how well it shows each of the others.
 */
export default function readPicture({ levels, most, among }) {
  const marks = asMarks(
    Buffer.concat(levels.map((level) => new Uint8Array(marksOf(level, most).buffer))),
  );
  if (among.length === 0) return { marks, scores: [] };
  const pairWith = pairerFor(marks);
  const paired = among.map((file) => pairWith(readMarks(file)));
  // A mark that many pictures have is of their watermark, their stand or a line of text.
  const uses = new Int32Array(marks.length);
  for (const pairs of paired) for (const { seen } of pairs) uses[seen] = (uses[seen] ?? 0) + 1;
  for (const pairs of paired) for (const pair of pairs) pair.fit /= uses[pair.seen] ?? 1;
  return { marks, scores: paired.map(agreementOf) };
}
