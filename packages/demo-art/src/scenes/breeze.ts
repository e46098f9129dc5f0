import { mix, times, TURN } from '../maths';
import { folds, lengthwise } from './folds';
import { tassels } from './props';
import type { Scene, Sheet, Styling } from './scene';

const SPACING = 42;

/** A row of pallus stirring. `time` goes from 0 to 1, and ends exactly where it began. */
export function breeze(styling: Styling, count: number, time: number): Scene {
  const sheets = times(count, (index): Sheet => {
    const relief = folds(styling, 4);
    const middle = (index - (count - 1) / 2) * SPACING;
    const inFront = index % 2;
    return {
      material: index,
      mesh: [150, 80],
      cut: lengthwise(118, 0),
      place(s, t) {
        const gust = time * TURN - index * 0.9;
        const z = relief(s, t) * 2.4 + Math.sin(gust - s * 7 - t * 4) * 1.8 * t;
        const sway = Math.sin(gust - t * 2.5) * 3 * t * t;
        return [
          middle + (s - 0.5) * mix(46, 53, t) + sway + z * 0.3,
          t * 104 - inFront * 6,
          z + inFront * 9,
        ];
      },
    };
  });
  return {
    camera: { span: count * SPACING, centre: [0, 66], pitch: 0.3 },
    backdrop: -7,
    sheets: sheets.flatMap((sheet) => [sheet, ...tassels(sheet, 18, styling.random)]),
  };
}
