import { SKIRT } from '../fabric';
import { mix, smoothstep, spline } from '../maths';
import { edged, folds, hemmed, lengthwise } from './folds';
import { archedWall, hoop, tassels, turned } from './props';
import type { Arrangement, Point, Sheet, Styling } from './scene';

/** Depth of cloth where it rolls over a rail at the top of a sheet. */
function overRail(t: number): number {
  return 2 * Math.sqrt(1 - (1 - Math.min(1, t / 0.025)) ** 2);
}

/** Over a brass rail: the pleats on one side, the pallu spread beside them. */
export const rail: Arrangement = (styling) => {
  const { random } = styling;
  const [pleatFolds, palluFolds] = [folds(styling, 6), folds(styling, 4.6)];
  const drop = random(84, 91);
  const pleats: Sheet = {
    material: 0,
    cut: hemmed(66, 106),
    place(s, t) {
      const z = pleatFolds(s, t) * mix(0.4, 3, Math.sqrt(t));
      return [mix(mix(-29, -35, t), 10, s) - z * 0.5, 7.6 + t * 102, z + overRail(t) - 3 * t];
    },
  };
  const pallu: Sheet = {
    material: 0,
    cut: lengthwise(drop + 16, 0),
    place(s, t) {
      const z = palluFolds(s, t) * mix(0.6, 3.3, Math.sqrt(t));
      const x = mix(mix(-11, -19, t), mix(30, 36, t), s);
      return [x + z * 0.4, 7.3 + t * (drop - 3 * s), z + overRail(t) + 1.4 + 2.5 * t];
    },
  };
  const bar = turned('brass', [-50, 9, -1], [50, 9, -1], () => 1);
  return {
    camera: { span: 80, centre: [0, 58], pitch: 0.25 },
    backdrop: -7,
    sheets: [pallu, ...tassels(pallu, 19, random), pleats, bar],
  };
};

/** Gathered through a brass ring, with both ends falling free. */
export const ring: Arrangement = (styling) => {
  const flare = spline(0.1, 0.36, 0.62, 0.84, 1);
  const tail = (left: number, right: number, drop: number, depth: number): Sheet => {
    const relief = folds(styling, 4.5);
    return {
      material: 0,
      cut: lengthwise(drop + 30, 0),
      place(s, t) {
        const z = relief(s, t) * mix(0.7, 3, Math.sqrt(t));
        const x = (s - 0.5) * 6 * (1 - t) + mix(left, right, s) * flare(t);
        const arc = 1 - 0.3 * (x / drop) ** 2;
        return [
          x + z * 0.35,
          15 + t * drop * arc - (1 - t) * 6 * (s - 0.5) ** 2,
          z + overRail(t) + depth * t,
        ];
      },
    };
  };
  const tails = [tail(-14, 31, 78, 6), tail(-31, 14, 90, -2)];
  return {
    camera: { span: 78, centre: [0, 55], pitch: 0.3 },
    backdrop: -8,
    sheets: [
      ...tails.flatMap((sheet) => [sheet, ...tassels(sheet, 16, styling.random)]),
      hoop([0, 11, -1], 7, 0.55),
      turned('brass', [0, -10, -1], [0, 4, -1], () => 0.2),
      archedWall([0, -8, -6], 35),
    ],
  };
};

function skirt(styling: Styling): Sheet {
  const relief = folds(styling, 7);
  return {
    material: 0,
    cut: hemmed(104, 100),
    place(s, t) {
      const z = relief(s, t) * mix(2, 4, t);
      return [(s - 0.5) * mix(66, 82, t) + z * 0.55, t * 96 - 8, z];
    },
  };
}

/** Close to the wearer: pleats, with the upper cloth swept across them. */
export const sweep: Arrangement = (styling) => {
  const relief = folds(styling, 5);
  const low = styling.random(50, 60);
  const [edgeX, edgeY] = [spline(-38, -8, 18, 38), spline(low, low - 7, low - 30, -12)];
  const swathe: Sheet = {
    material: 0,
    cut: edged(84, 108),
    place(s, t) {
      const z = relief(s, t) * mix(0.7, 3.2, smoothstep(0.1, 0.4, s)) + Math.sin(t * 9) * 0.7;
      return [edgeX(t) - s * mix(22, 48, t), edgeY(t) - s * mix(70, 22, t) + z * 0.4, z + 9];
    },
  };
  return {
    camera: { span: 58, centre: [0, 42], pitch: 0.4 },
    backdrop: -8,
    sheets: [swathe, skirt(styling)],
  };
};

/** The decorated end, hanging open. */
export const pallu: Arrangement = (styling) => {
  const { random } = styling;
  const relief = folds(styling, 3.6);
  const sheet: Sheet = {
    material: 0,
    cut: lengthwise(100, 0),
    place(s, t) {
      const z = relief(s, t) * 2.6;
      return [(s - 0.5) * mix(68, 77, t) + z * 0.3, t * 98, z];
    },
  };
  return {
    camera: { span: 38, centre: [random(21, 24), 77], pitch: 0.4, roll: random(-0.14, 0.1) },
    backdrop: -5,
    sheets: [sheet, ...tassels(sheet, 26, random)],
  };
};

const KURTA_SIDE = spline(20, 21, 19, 21, 23.5, 25.5);

function neckline(x: number, y: number): number {
  return Math.hypot(x, (y - 9) * 0.85) - 7.5;
}

/** A straight kurta on a wooden hanger. */
export const kurta: Arrangement = (styling) => {
  const relief = folds(styling, 4.5);
  const front = (s: number, t: number): Point => {
    const x = (s * 2 - 1) * KURTA_SIDE(t);
    const z = relief(s, t) * mix(0.5, 2.8, t) + 3 * Math.sin(s * Math.PI) ** 0.5;
    return [x + z * 0.15, mix(8 + Math.abs(x) * 0.33, 106, t), z];
  };
  const body: Sheet = {
    material: 0,
    place: front,
    cut: (s, t) => [SKIRT + 63 + (s * 2 - 1) * KURTA_SIDE(t) * 1.15, (1 - t) * 98],
    keeps: (x, y) => neckline(x, y) > 0,
  };
  const trim = (cut: Sheet['cut'], keeps: Sheet['keeps'], lift: number): Sheet => ({
    material: 0,
    cut,
    keeps,
    place(s, t) {
      const [x, y, z] = front(s, t * 0.4);
      return [x, y, z + lift];
    },
  });
  const sleeves = [-1, 1].map((side): Sheet => {
    const creases = folds(styling, 1.8);
    return {
      material: 0,
      cut: hemmed(17, 50),
      place: (s, t) => [
        side * mix(mix(11, 20.5, t), mix(19.8, 33, t ** 0.85), s),
        mix(13 + 2.6 * s, 62 - 3 * s, t),
        creases(s, t) * 0.8 * t + 2 * Math.sin(s * Math.PI) ** 0.5 - 2.4,
      ],
    };
  });
  const collar = trim(
    (_s, _t, [x, y]) => [SKIRT + 20 + Math.atan2(x, y - 9) * 9, neckline(x, y)],
    (x, y) => neckline(x, y) > 0 && neckline(x, y) < 2.2,
    0.5,
  );
  const placket = trim(
    (_s, _t, [x, y]) => [SKIRT + y, 2.4 - Math.abs(x)],
    (x, y) => Math.abs(x) < 2.4 && y > 19 && y < 41 - Math.abs(x),
    0.3,
  );
  const arms = [-1, 1].map((side) =>
    turned('wood', [0, 8.6, -2], [side * 18, 15.6, -2], () => 1.2),
  );
  return {
    camera: { span: 78, centre: [0, 54], pitch: 0.2 },
    backdrop: -6,
    sheets: [
      ...[collar, placket, body, ...sleeves, ...arms],
      turned('brass', [0, 4, -2], [0, 8, -2], () => 0.25),
      hoop([0, 2, -2], 2, 0.25, 0.75),
    ],
  };
};
