import type { Motif } from '../look';
import {
  ACCENT,
  around,
  beadedLine,
  dot,
  GROUND,
  line,
  mirrored,
  PATTERN,
  petal,
  put,
  repeat,
  rhombus,
  shape,
} from './pen';

function outlinedPetal(length: number, width: number): string {
  return (
    put(petal(length + 5, width + 3, GROUND), 0, 1) +
    petal(length, width) +
    put(petal(length * 0.6, width * 0.48, ACCENT), 0, -length * 0.17)
  );
}

const rosette =
  around(8, put(petal(24, 9), 0, -25), 0.5) +
  around(8, put(outlinedPetal(38, 15), 0, -7)) +
  dot(0, 0, 13, GROUND) +
  dot(0, 0, 9);

export const BLOSSOM = around(6, put(petal(42, 22), 0, -8)) + dot(0, 0, 13, ACCENT);

export const LEAF = petal(100, 30) + line('M0-12V-72', 4, GROUND);

const MANGO = 'M0 44C-38 44-40 0-16-18C-4-27 10-30 6-46C30-36 34-8 32 10C30 32 18 44 0 44z';

const paisley =
  beadedLine(MANGO, 5) +
  put(shape(MANGO), 0, 1, 0.88) +
  put(shape(MANGO, GROUND), 0, 3, 0.73) +
  put(shape(MANGO, ACCENT), 0, 4.5, 0.63) +
  put(around(8, put(petal(14, 5.5), 0, -3.5)) + dot(0, 0, 3), 0, 14) +
  repeat(3, (index) => put(petal(12, 4), 7, -5, 1, index * 45 - 30)) +
  line('M6-46C0-53-12-49-10-41C-9-37-4-38-4-41', 3);

const lotus =
  mirrored(line('M0 30C8 44 26 46 34 36C37 30 30 27 27 32', 3)) +
  [84, 56, 28].map((lean) => mirrored(put(outlinedPetal(50, 15), 0, 24, 1, lean))).join('') +
  put(outlinedPetal(62, 19), 0, 24) +
  put(petal(20, 8), 0, 48) +
  dot(0, -45, 3.5) +
  mirrored(dot(19, -35, 3) + dot(38, -19, 2.5));

const sprig =
  line('M0 48V-20', 2.6) +
  mirrored(
    line('M0 26C6 10 16 6 24-2', 2.2) +
      put(LEAF, 0, 44, 0.36, 62) +
      put(LEAF, 11, 13, 0.24, 88) +
      put(LEAF, 0, 4, 0.22, 34) +
      put(rosette, 27, -9, 0.26) +
      put(petal(13, 6, ACCENT), 20, -28, 1, 35),
  ) +
  put(rosette, 0, -30, 0.39);

const feather =
  put(petal(50, 9), 0, -4) + dot(0, -46, 7.5) + dot(0, -46, 5.2, GROUND) + dot(0, -46, 3.6, ACCENT);

const BIRD =
  'M-8 34C-30 32-34 14-26 0C-22-8-22-13-27-15L-39-16L-31-22C-28-31-14-29-14-15C-14-6-17 2-9 7C2 8 14 16 20 24C12 32 2 35-8 34z';

const peacock =
  repeat(7, (index) => put(feather, -2, 14, 0.98, index * 19 - 4)) +
  line(BIRD, 5, GROUND) +
  shape(BIRD) +
  put(outlinedPetal(30, 9), -19, 16, 1, 104) +
  dot(-25, -21, 1.7, GROUND) +
  repeat(3, (index) => put(line('M0 0V-9', 1.2) + dot(0, -11, 2.4), -22, -27, 1, index * 28 - 30)) +
  line('M-12 33l-2 13h-7M-3 33l1 13h-7', 2.2);

const coin =
  around(20, dot(0, -44, 4.6)) +
  dot(0, 0, 37) +
  dot(0, 0, 31, GROUND) +
  around(12, put(petal(21, 6.5), 0, -9)) +
  dot(0, 0, 8, ACCENT);

const fern =
  line('M0 50V-30', 2.6) +
  repeat(6, (index) =>
    mirrored(
      put(
        petal(38 - index * 4, 8 - index * 0.5, index % 2 ? ACCENT : PATTERN),
        0,
        38 - index * 12.5,
        1,
        58 - index * 4,
      ),
    ),
  ) +
  put(petal(22, 6), 0, -28);

const diamond =
  around(
    4,
    repeat(4, (index) => put(rhombus(5.5), 5 + index * 11.5, -44 + index * 11.5)),
  ) +
  rhombus(40) +
  rhombus(32, GROUND) +
  rhombus(25, ACCENT) +
  around(4, put(rhombus(6.5), 0, -9));

const star =
  rhombus(49) +
  put(rhombus(49), 0, 0, 1, 45) +
  rhombus(41, ACCENT) +
  put(rhombus(41, ACCENT), 0, 0, 1, 45) +
  dot(0, 0, 27, GROUND) +
  around(8, put(petal(19, 7), 0, -5)) +
  around(8, dot(0, -32, 2.6));

const fish = put(
  mirrored(put(petal(26, 9), 0, 26, 1, 148) + put(petal(20, 7, ACCENT), 14, -10, 1, 140)) +
    put(petal(84, 29), 0, 34) +
    repeat(4, (index) =>
      mirrored(line(`M0 ${index * 9 - 19}q6 8 ${14 - index * 2} 0`, 2.4, GROUND)),
    ) +
    dot(0, -31, 4.5, GROUND) +
    dot(0, -31, 2.5, ACCENT),
  0,
  0,
  1,
  50,
);

/** Each motif stands upright in a square of 100 units around the origin. */
export const MOTIFS: Record<Motif, string> = {
  rosette,
  paisley,
  lotus,
  sprig,
  peacock,
  coin,
  fern,
  diamond,
  star,
  fish,
};
