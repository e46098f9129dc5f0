import { setTimeout } from 'node:timers/promises';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { CATALOGUES } from './generated/catalogues';
import { currentLanguage, MADE_UP_LANGUAGE, msg, placeholdersOf, say, t } from './index';
import { inLanguage } from './server';

const PIECES = '{count, plural, =0 {No pieces} one {# piece for {name}} other {# pieces}} left';

test('plurals, choices, lists and inner sentences are worded', () => {
  expect([0, 1, 125000].map((count) => t(PIECES, { count, name: 'Asha' }))).toEqual([
    'No pieces left',
    '1 piece for Asha left',
    '1,25,000 pieces left',
  ]);
  const paid = '{way, select, cod {On delivery} other {Now}}: {what}';
  expect(t(paid, { way: 'cod', what: [msg('Silk'), 'Ikat'] })).toBe('On delivery: Silk, Ikat');
  expect(t(paid, { way: 'constructor', what: 1001 })).toBe('Now: 1001');
  expect(placeholdersOf(PIECES)).toEqual(['count', 'name']);
});

test("people's own text stays text", () => {
  const name = '{count} # $& }';
  expect([say(name), t(PIECES, { count: 1, name })]).toEqual([name, `1 piece for ${name} left`]);
});

test.each(['{', 'a }', '{a b}', '{n, plural, one {x}', '{n, date}'])(
  '%s is no template',
  (text) => {
    expect(() => placeholdersOf(text)).toThrow(SyntaxError);
  },
);

test('work that overlaps keeps each its own language', async () => {
  const later = (language, wait) =>
    inLanguage(language, () => setTimeout(wait).then(() => t('Dear {name}', { name: 'Asha' })));
  expect(await Promise.all([later(MADE_UP_LANGUAGE, 2), later('en', 1)])).toEqual([
    'Dééáár Asha',
    'Dear Asha',
  ]);
  expect(currentLanguage()).toBe('en');
});

test.each(Object.keys(CATALOGUES))(
  'every sentence of %s reads as a full ICU formatter has it',
  (language) => {
    for (const [code, translated] of Object.entries(CATALOGUES[language]))
      for (const [spoken, template] of [
        ['en', code],
        [language, translated],
      ]) {
        const oracle = new IntlMessageFormat(template, spoken, undefined, { ignoreTag: true });
        for (const count of [0, 1, 2]) {
          const params = Object.fromEntries(placeholdersOf(code).map((name) => [name, count]));
          expect(inLanguage(spoken, () => t(code, params))).toBe(oracle.format(params));
        }
      }
  },
);
