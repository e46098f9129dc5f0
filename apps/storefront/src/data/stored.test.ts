import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { provided } from './provided';
import { stored } from './stored';

const isText = (value) => typeof value === 'string';
let kept;

beforeEach(() => {
  kept = new Map();
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('localStorage', {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
  });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

it('keeps a value for thirty days', () => {
  vi.setSystemTime('2027-01-01T00:00:00Z');
  stored('currency', 'INR', isText).set('USD');
  vi.setSystemTime('2027-01-30T23:59:59Z');
  expect(stored('currency', 'INR', isText).get()).toBe('USD');
  vi.setSystemTime('2027-01-31T00:00:00Z');
  expect(stored('currency', 'INR', isText).get()).toBe('INR');
});

it.each(['not JSON', 'null', '{"value":7,"expiresAt":9e15}'])('ignores %s', (text) => {
  kept.set('currency', text);
  expect(stored('currency', 'INR', isText).get()).toBe('INR');
});

it('works from memory where the browser refuses storage', () => {
  vi.stubGlobal('localStorage', undefined);
  vi.spyOn(console, 'warn').mockImplementationOnce(() => undefined);
  const currency = stored('currency', 'INR', isText);
  currency.set('USD');
  expect(currency.get()).toBe('USD');
});

it('names the provider that shared state is missing', () => {
  const [, useCart] = provided('CartProvider');
  expect(() => renderToString(createElement(useCart))).toThrow('within a CartProvider');
});
