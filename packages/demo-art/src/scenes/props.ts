import { SKIRT } from '../fabric';
import { mix, spline, times, TURN } from '../maths';
import type { Random } from '../noise';
import type { Point, Sheet } from './scene';

/** The near half of something turned on a lathe, with `radius` given along its length. */
export function turned(
  material: Sheet['material'],
  from: Point,
  to: Point,
  radius: (t: number) => number,
): Sheet {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return {
    material,
    mesh: [24, 40],
    place(s, t) {
      const side = Math.cos(s * Math.PI) * radius(t);
      return [
        mix(from[0], to[0], t) - side * Math.sin(angle),
        mix(from[1], to[1], t) + side * Math.cos(angle),
        mix(from[2], to[2], t) + Math.sin(s * Math.PI) * radius(t),
      ];
    },
  };
}

export function hoop([x, y, z]: Point, radius: number, thickness: number, arc = 1): Sheet {
  return {
    material: 'brass',
    mesh: [12, 80],
    place(s, t) {
      const reach = radius + Math.cos(s * Math.PI) * thickness;
      const angle = t * arc * TURN;
      return [
        x + reach * Math.sin(angle),
        y + reach * Math.cos(angle),
        z + Math.sin(s * Math.PI) * thickness,
      ];
    },
  };
}

/** A wall with a pointed arch cut into it, placed by the arch's tip. */
export function archedWall([middle, top, z]: Point, halfWidth: number): Sheet {
  const rise = halfWidth * 0.95;
  return {
    material: 'wall',
    mesh: [1, 1],
    place: (s, t) => [mix(-200, 200, s), mix(-100, 300, t), z],
    keeps(x, y) {
      const out = Math.abs(x - middle) / halfWidth;
      return (
        out > 1 || y < top + rise * (1 - 0.8 * Math.sqrt(1 - out * out) - 0.2 * (1 - out) ** 3)
      );
    },
  };
}

const TASSEL = spline(0.06, 0.07, 0.36, 0.24, 0.42, 0.52, 0.58, 0.6);

/** Tassels in the border's dye, knotted along the foot of a sheet. */
export function tassels(sheet: Sheet, count: number, random: Random): Sheet[] {
  return times(count, (index) => {
    const [x, y, z] = sheet.place((index + 0.5) / count, 1);
    const tip: Point = [x + random(-0.4, 0.4), y + random(4.3, 5), z];
    return {
      ...turned(sheet.material, [x, y - 0.2, z], tip, TASSEL),
      mesh: [8, 14],
      // The selvedge is always plain, and just inside it lies the pattern's thread.
      cut: (s, t) => [SKIRT + s * 3, t > 0.2 && t < 0.45 ? 0.68 : 0.2],
    };
  });
}
