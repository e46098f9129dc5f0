import { SKIRT } from '../fabric';
import { clamp, mix, smoothstep, spline } from '../maths';
import { folds, hemmed, lengthwise } from './folds';
import { archedWall, tassels, turned } from './props';
import type { Arrangement, Point, Sheet } from './scene';

const HEM = 134;
const WAIST = 45;
const SHOULDER = 17;

const TRUNK = spline(18, 16.2, 14.2, 12.4, 14.6, 17.6, 18.8, 19, 19, 19.2, 19.6, 20.4, 21.4, 23);
const NECK = spline(4.2, 4.2, 4.3, 5, 9, 15.5, 18);

function halfWidth(y: number): number {
  return y < SHOULDER ? NECK(clamp(y / SHOULDER)) : TRUNK(clamp((y - SHOULDER) / (HEM - SHOULDER)));
}

function thickness(y: number): number {
  return (
    mix(4, 9, smoothstep(8, 24, y)) +
    3 * Math.exp(-(((y - 29) / 7) ** 2)) +
    2 * smoothstep(45, 70, y)
  );
}

/** A point on the front of the form: `s` goes from one side to the other. */
function onForm(s: number, y: number, lift: number): Point {
  const angle = s * Math.PI;
  return [-Math.cos(angle) * (halfWidth(y) + lift), y, Math.sin(angle) * (thickness(y) + lift)];
}

function depthAt(x: number, y: number): number {
  return thickness(y) * Math.sqrt(Math.max(0.02, 1 - (x / (Math.max(halfWidth(y), 17) + 3)) ** 2));
}

function blouse(): Sheet[] {
  const neckline = (x: number, y: number): number => Math.hypot(x, (y - 10) * 0.8) - 8;
  const bodice: Sheet = {
    material: 1,
    mesh: [90, 90],
    place: (s, t) => onForm(s, mix(9, 38, t), 0.4),
    cut: (_s, _t, [x, y]) => [SKIRT + 40 + Math.atan2(x, y - 10) * 16, neckline(x, y) * 2],
    keeps: (x, y) => neckline(x, y) > 0,
  };
  const sleeve = turned(
    1,
    [-15.4, 14.4, 1],
    [-21, 34, 1],
    spline(0.4, 3.9, 4.5, 4.5, 4.4, 4.3, 4.2),
  );
  return [bodice, { ...sleeve, cut: hemmed(13, 24) }];
}

/** Worn on a tailor's form, with the pallu falling from the left shoulder. */
export const form: Arrangement = (styling) => {
  const { random } = styling;
  const [skirtFolds, pleatFolds] = [folds(styling, 5), folds(styling, 6, 0.4)];
  const [wrapFolds, palluFolds] = [folds(styling, 6), folds(styling, 4)];

  const skirt: Sheet = {
    material: 0,
    cut: hemmed(66, 92),
    place: (s, t) => onForm(s, mix(WAIST, HEM, t), 0.6 + (skirtFolds(s, t) + 0.6) * 1.2 * t),
  };
  const pleats: Sheet = {
    material: 0,
    cut: hemmed(52, 84),
    place(s, t) {
      const z = pleatFolds(s, t) * mix(0.5, 2.4, t);
      const x = (s - 0.55) * mix(9, 31, t);
      return [x + z * 0.7, mix(55, HEM + 0.5, t), depthAt(x, 90) + z + mix(-2, 4, t)];
    },
  };

  const [upperX, upperY] = [spline(-19.6, -16.2, -11.8, -4, 6.4), spline(72, 56, 39, 24, 10)];
  const [lowerX, lowerY] = [spline(-20.2, 2, 19, 19.6, 18), spline(92, 88, 66, 38, 15)];
  const wrap: Sheet = {
    material: 0,
    cut: lengthwise(240, 130),
    place(s, t) {
      const x = mix(upperX(t), lowerX(t), s);
      const y = mix(upperY(t), lowerY(t), s);
      const z = wrapFolds(s, t) * mix(0.4, 1.2, smoothstep(0.05, 0.3, s));
      return [x + z * 0.3, y + z * 0.3, depthAt(x, y) + z + mix(3.6, 1.6, smoothstep(0.8, 1, t))];
    },
  };

  const drop = random(92, 102);
  const reach = spline(18, 28, 36, 42, 46);
  const pallu: Sheet = {
    material: 0,
    cut: lengthwise(drop + 20, 0),
    place(s, t) {
      const z = palluFolds(s, t) * mix(0.4, 2.4, t);
      const x = mix(mix(11, 9, t), reach(t), s);
      return [x + z * 0.4, mix(12.5 + 2.8 * s, 15 + drop - 9 * s, t), z + mix(1, 5, t)];
    },
  };

  const torso: Sheet = {
    material: 'linen',
    mesh: [50, 90],
    place: (s, t) => onForm(s, mix(1.5, 50, t), 0),
  };
  const finial = turned('wood', [0, -5, 0], [0, 1.7, 0], spline(0.1, 1.7, 1.7, 0.8, 1.4, 4.2, 4.5));
  const pole = turned('wood', [0, HEM - 4, -2], [0, 160, -2], () => 1.5);
  return {
    camera: { span: 102, centre: [9, 66], pitch: 0.1 },
    backdrop: -7,
    sheets: [
      wrap,
      pleats,
      skirt,
      pallu,
      ...tassels(pallu, 15, random),
      ...blouse(),
      torso,
      finial,
      pole,
      archedWall([9, -9, -5], 45),
    ],
  };
};
