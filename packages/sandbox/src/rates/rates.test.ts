import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { startRates } from './rates';

const rates = await startRates();
const get = (path = '/v2/rates') => fetch(rates.url + path);

afterEach(() => rates.setFault(null));
afterAll(() => rates.close());

it('lists rates as an array, rounded to five decimals', async () => {
  rates.setRates({ INR: 103 });
  expect(await (await get('/v2/rates?base=INR&quotes=USD,INR')).json()).toEqual([
    { date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/), base: 'INR', quote: 'USD', rate: 0.01165 },
    { date: expect.any(String), base: 'INR', quote: 'INR', rate: 1 },
  ]);
  expect(await (await get('/v2/rate/EUR/INR')).json()).toMatchObject({ rate: 103 });
});

it.each([
  '/v2/rates?amount=1',
  '/v2/rates?symbols=USD',
  '/v2/rates?quotes=XYZ',
  '/v2/rate/INR/XYZ',
])('refuses %s', async (path) => {
  expect((await get(path)).status).toBe(422);
});

it('fails in the way it is told to, and counts those calls too', async () => {
  const before = rates.requestCount();
  rates.setFault('down');
  expect((await get()).status).toBe(503);
  rates.setFault('throttled');
  expect((await get()).status).toBe(429);
  rates.setFault('nonsense');
  await expect((await get()).json()).rejects.toThrow(SyntaxError);
  rates.setFault('hang-up');
  await expect(get()).rejects.toThrow('fetch failed');
  expect(rates.requestCount()).toBe(before + 4);
});

it('holds an answer while it is slow', async () => {
  const before = rates.requestCount();
  const answered = vi.fn();
  rates.setFault('slow');
  const answer = get().then(answered);
  await vi.waitUntil(() => rates.requestCount() > before, 20_000);
  await get('/elsewhere');
  expect(answered).not.toHaveBeenCalled();

  rates.setFault(null);
  await answer;
  expect(answered.mock.calls[0][0].status).toBe(200);
});
