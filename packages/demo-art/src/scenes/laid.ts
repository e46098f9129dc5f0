import { LOOM_WIDTH, SKIRT } from '../fabric';
import { mix, smoothstep, times, TURN } from '../maths';
import { noise } from '../noise';
import { edged, folds, hemmed, lengthwise } from './folds';
import { tassels, turned } from './props';
import type { Arrangement, Point, Scene, Sheet, Styling } from './scene';

interface Run {
  /** Where the border's edge passes, and the depth at which it lies. */
  through: Point;
  /** The direction of the border in radians. The cloth lies to its left. */
  heading: number;
  length: number;
  width: number;
  material?: number;
}

/** A length of cloth laid in easy folds, with its border on the free edge. */
function run(styling: Styling, { through, heading, length, width, material = 0 }: Run): Sheet {
  const relief = folds(styling, width / 11, 1.8);
  const seed = styling.random(0, TURN);
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return {
    material,
    mesh: [200, 200],
    cut: edged(width * 1.15, length),
    place(s, t) {
      const forward = (t - 0.5) * length;
      const billow = Math.sin(forward / 6 + s * 5 + seed);
      const z = relief(s, t) * mix(1.4, 3, smoothstep(4, 16, s * width)) + billow * 1.1;
      const inward = s * width + Math.sin(forward / 15 + seed) * length * 0.025 - z * 0.35;
      return [
        through[0] + forward * cos + inward * sin,
        through[1] + forward * sin - inward * cos,
        through[2] + z,
      ];
    },
  };
}

/** Pleated and opened like a fan, over its own pallu. */
export const fan: Arrangement = (styling) => {
  const { random } = styling;
  const count = 8;
  const radius = random(62, 68);
  const pleats = times(count, (index): Sheet => {
    const seed = random(0, 99);
    const start = mix(-0.12, 1.5, index / count) + random(-0.012, 0.012);
    return {
      material: 0,
      mesh: [40, 60],
      cut: (s, t) => [SKIRT + 30 + index * 17 + (s - 0.5) * mix(3, 19, t), (1 - t) * radius],
      place(s, t) {
        const angle = start + s * 0.27;
        const reach = t * (radius + s * 2.5) + 4;
        const roll = Math.sqrt(1 - (1 - Math.min(1, s * 2.2)) ** 2);
        const z = 6 + (roll * 3.6 - s * 4.6 + 1.1 * noise(s * 1.5 + seed, t * 4)) * mix(0.3, 1, t);
        return [Math.sin(angle) * reach - 33, Math.cos(angle) * reach - 7, z];
      },
    };
  });
  const relief = folds(styling, 3.5, 1.5);
  const pallu: Sheet = {
    material: 0,
    cut: lengthwise(96, 0),
    place: (s, t) => [(s - 0.5) * 80 - 8 + t * 4, t * 94 - 4 - s * 11, relief(s, t) * 2],
  };
  return {
    camera: { span: 58, centre: [-2, 47], pitch: 0.3 },
    backdrop: -4,
    sheets: [...pleats, pallu, ...tassels(pallu, 26, random)],
  };
};

function twist(styling: Styling): Sheet {
  const relief = folds(styling, 11, 1.2);
  const wind = styling.random(1.7, 2.3);
  const laid = (s: number, t: number, turn: number): [number, number] => {
    const angle = s * TURN + turn;
    return [Math.cos(angle) * t * 70, Math.sin(angle) * t * 70];
  };
  return {
    material: 0,
    mesh: [520, 170],
    place(s, t) {
      const closed = mix(relief(s, t), relief(s - 1, t), smoothstep(0.9, 1, s));
      const z = closed * 3.3 * smoothstep(0, 0.3, t + 0.02) + 3 * Math.exp(-t * 7);
      return [...laid(s, t, wind * Math.exp(-t * 3.4) + z * 0.035 * (1 - t)), z];
    },
    cut(_s, t, [x, y]) {
      const [along, across] = laid(Math.atan2(y, x) / TURN, t, -0.45 * wind * Math.exp(-t * 3.4));
      return [SKIRT + 100 + along * 1.15, LOOM_WIDTH + 30 - across * 1.15];
    },
  };
}

/** Twisted into a rosette on the table, with the border laid across one corner. */
export const swirl: Arrangement = (styling) => ({
  camera: { span: 54, centre: [3, 11], pitch: 0.3 },
  backdrop: -8,
  sheets: [
    run(styling, { through: [6, 23, 9], heading: Math.PI - 0.42, length: 96, width: 50 }),
    twist(styling),
  ],
});

/** The twist alone, close enough to show the weave. */
export const swatch: Arrangement = (styling) => ({
  camera: { span: 28, centre: [2, 3], pitch: 0.3 },
  backdrop: -8,
  sheets: [twist(styling)],
});

/** Unrolled from its bolt. */
export const bolt: Arrangement = (styling) => {
  const relief = folds(styling, 5, 1.4);
  const roll = turned(0, [-60, 12, 3], [22, 12, 3], () => 7);
  const length: Sheet = {
    material: 0,
    cut: hemmed(92, 80),
    place(s, t) {
      const z = relief(s + t * 0.16, t) * 3.4 * smoothstep(0, 0.6, t);
      return [mix(-60, 22 + t * 9, s) + z * 0.4, 14 + t * 72, z];
    },
  };
  return {
    camera: { span: 62, centre: [0, 43], pitch: 0.35, roll: styling.random(-0.26, -0.16) },
    backdrop: -4.5,
    sheets: [
      { ...roll, cut: (s, t) => [SKIRT + t * 82, 40 + s * 22] },
      turned('wood', [20, 12, 2], [27, 12, 2], () => 1.8),
      length,
    ],
  };
};

/** The border, near enough to count its threads. */
export const border: Arrangement = (styling) => {
  const heading = styling.random(-0.62, -0.3);
  return {
    camera: { span: 20, centre: [0, 0], pitch: 0.25 },
    backdrop: -16,
    sheets: [
      run(styling, { through: [0, 8, 0], heading, length: 60, width: 38 }),
      run(styling, { through: [0, 50, -8], heading: heading - 0.25, length: 90, width: 56 }),
    ],
  };
};

/** Three cloths in a diagonal cascade over a fourth, plain one that is left bare for a line of text. */
export function cascade(styling: Styling, aspect: number): Scene {
  const wide = aspect > 1;
  const span = wide ? 68 * aspect : 84;
  const [startX, startY, stepX, stepY] = wide
    ? [-0.13 * span, 2, 0.235 * span, -5]
    : [0, 16, 8, -27];
  const heading = wide ? 0.72 : 0.42;
  const cloths = times(3, (index) =>
    run(styling, {
      through: [startX + index * stepX, startY + index * stepY, index * 8],
      heading: heading + index * 0.07,
      length: 170,
      width: 52,
      material: index,
    }),
  );
  const ground = run(styling, {
    through: [wide ? -70 : -24, wide ? 52 : 66, -8],
    heading,
    length: 190,
    width: 110,
    material: 3,
  });
  return {
    camera: { span, centre: [0, 0], pitch: 0.3 },
    backdrop: -15,
    sheets: [...cloths.toReversed(), ground],
  };
}
