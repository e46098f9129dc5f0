// @vitest-environment jsdom
import { PalluError } from '@pallu/sdk';
import { act, cleanup, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { reloadLot, saveLot } from '../../../data/lots';
import { useSheet } from './use-sheet';

vi.mock('../../../data/lots', () => ({ reloadLot: vi.fn(), saveLot: vi.fn() }));

const LOT = { _id: 'lot', sheet: { title: 'First' } };
const open = () => renderHook(() => useSheet(LOT));
const rename = ({ result }, title) => act(() => result.current.edit(() => ({ title })));
const wait = (time) => act(() => vi.advanceTimersByTimeAsync(time));
const titlesSent = () => saveLot.mock.calls.map(([, { title }]) => title);

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  localStorage.clear();
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

it('saves once after a pause in the typing, and then keeps nothing on the device', async () => {
  const sheet = open();
  for (const title of ['F', 'Friday']) {
    rename(sheet, title);
    await wait(500);
  }
  await wait(500);
  expect([titlesSent(), localStorage.length]).toEqual([['Friday'], 0]);
});

it('keeps an edit that the shop did not take, through a reload, until it does', async () => {
  saveLot.mockRejectedValueOnce(new Error('No network'));
  const before = open();
  rename(before, 'Friday');
  await wait(1000);
  expect(before.result.current.failure).toBe('No network');
  before.unmount();

  expect(open().result.current.sheet.title).toBe('Friday');
  await wait(1000);
  expect([titlesSent(), localStorage.length]).toEqual([['Friday', 'Friday'], 0]);
});

it("takes up another device's edits on focus, unless it has its own", async () => {
  const sheet = open();
  async function focusAfter(title) {
    reloadLot.mockResolvedValue({ sheet: { title } });
    await act(async () => void window.dispatchEvent(new Event('focus')));
    return sheet.result.current.sheet.title;
  }
  expect(await focusAfter('From elsewhere')).toBe('From elsewhere');
  rename(sheet, 'From here');
  expect(await focusAfter('From elsewhere again')).toBe('From here');
});

it('stops at a conflict until the seller says whose edit stands', async () => {
  saveLot.mockRejectedValueOnce(
    Object.assign(Object.create(PalluError.prototype), { code: 'edit_conflict' }),
  );
  reloadLot.mockResolvedValue({ sheet: { title: 'Theirs', note: 'Their note' } });
  const sheet = open();
  rename(sheet, 'Mine');
  await wait(1000);
  await wait(10_000);
  expect(saveLot.mock.calls).toEqual([['lot', { title: 'Mine' }, LOT.sheet]]);

  await act(() => sheet.result.current.settle('mine'));
  await wait(1000);
  expect(saveLot.mock.lastCall[1]).toEqual({ title: 'Mine', note: 'Their note' });
});
