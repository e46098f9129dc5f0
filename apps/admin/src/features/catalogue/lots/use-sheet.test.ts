// @vitest-environment jsdom
import { PalluError } from '@pallu/sdk';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { act, cleanup, renderHook } from '@testing-library/react';
import { createElement } from 'react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { reloadLot, saveLot } from '../../../data/lots';
import { useSheet } from './use-sheet';

vi.mock('../../../data/lots', () => ({ reloadLot: vi.fn(), saveLot: vi.fn() }));
vi.mock('../../../data/client', () => ({ SESSION_KEY: [] }));

const LOT = { _id: 'lot', sheet: { title: 'First' } };
const client = new QueryClient();
const wrapper = ({ children }) => createElement(QueryClientProvider, { client }, children);
const open = () => renderHook(() => useSheet(LOT), { wrapper });
const rename = ({ result }, title) => act(() => result.current.edit(() => ({ title })));
const wait = (time) => act(() => vi.advanceTimersByTimeAsync(time));
const titlesSent = () => saveLot.mock.calls.map(([, { title }]) => title);

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  saveLot.mockImplementation(async (_id, sheet) => sheet);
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

it('shows what the shop merged in, but never trims a word that is being typed', async () => {
  const sheet = open();
  saveLot.mockResolvedValueOnce({ title: 'Friday' });
  rename(sheet, 'Friday ');
  await wait(1000);
  expect(sheet.result.current.sheet).toEqual({ title: 'Friday ' });
  saveLot.mockResolvedValueOnce({ title: 'Friday lot', note: 'Theirs' });
  rename(sheet, 'Friday lot');
  await wait(1000);
  expect(sheet.result.current.sheet).toEqual({ title: 'Friday lot', note: 'Theirs' });
});

it('keeps a refused edit, and sends it again only with the next', async () => {
  saveLot.mockRejectedValueOnce(
    Object.assign(Object.create(PalluError.prototype), { status: 409 }),
  );
  const sheet = open();
  rename(sheet, 'Mine');
  await wait(1000);
  await wait(10_000);
  expect([titlesSent(), sheet.result.current.sheet.title]).toEqual([['Mine'], 'Mine']);
  rename(sheet, 'Mine again');
  await wait(100);
  await wait(1000);
  expect(saveLot.mock.lastCall).toEqual(['lot', { title: 'Mine again' }, LOT.sheet]);
});
