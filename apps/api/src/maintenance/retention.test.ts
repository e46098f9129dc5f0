import { DAY, HOUR, MINUTE } from '@pallu/rules';
import { expect, test } from 'vitest';
import { copiesToKeep } from './retention';

test('thinned daily for two years, a day of quarter hours, a month of days and a year of months are left', () => {
  let now = Date.parse('2026-01-01T00:00:00+05:30');
  let copies = [];
  for (let day = 0; day < 730; day++) {
    for (let quarter = 0; quarter < 96; quarter++) copies.push((now += 15 * MINUTE));
    copies = [...copiesToKeep(copies, now)];
  }
  const aged = (from, to) => copies.filter((time) => now - time > from && now - time <= to).length;
  expect([aged(-1, DAY), aged(DAY, 30 * DAY), aged(30 * DAY, Infinity)]).toEqual([97, 29, 11]);
});

test('the last copy of a shop that has stood still is never dropped', () => {
  expect([...copiesToKeep([2 * HOUR, HOUR], 1000 * DAY)]).toEqual([2 * HOUR]);
});
