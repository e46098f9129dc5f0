import { expect, test } from 'vitest';
import { contrast, mix, toHex } from './contrast';
import { accentOf, paperAccentOf, THEME_NAMES, THEMES, themeStyles } from './themes';

const LEVELS = [0, 51, 102, 153, 204, 255];
const PICKS = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => toHex([r, g, b]))));

test('contrast is WCAG’s', () => {
  expect(contrast('#000000', '#ffffff')).toBe(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54, 2);
});

test.each(THEME_NAMES)('%s can be read, whatever accent is picked', (name) => {
  expect(accentOf(name, '')).toBe(THEMES[name].colours.accent);
  for (const picked of ['', ...PICKS]) {
    const styles = themeStyles(name, picked);
    const colour = (token) => styles[`--pallu-${token}`];
    for (const token of [
      'ink',
      'muted',
      'accent',
      'accent-hover',
      'info',
      'good',
      'warning',
      'error',
    ]) {
      const tag = mix(colour('ground'), colour(token), 0.09);
      for (const ground of [colour('ground'), colour('well'), colour('field'), tag])
        expect(contrast(colour(token), ground), `${token}, ${picked}`).toBeGreaterThanOrEqual(4.5);
    }
    expect(contrast(colour('field-border'), colour('ground'))).toBeGreaterThanOrEqual(3);
    expect(contrast(paperAccentOf(name, picked), '#ffffff')).toBeGreaterThanOrEqual(4.5);
  }
});

test.each(THEME_NAMES)('a black logo shows on %s', (name) => {
  const styles = themeStyles(name, '', true);
  const ground = styles[THEMES[name].dark ? '--pallu-logo-patch' : '--pallu-ground'];
  expect(contrast('#000000', ground)).toBeGreaterThan(7);
  expect(themeStyles(name, '', false)['--pallu-logo-patch']).toBe('transparent');
});
