import { DAY } from '@pallu/rules';
import { useSyncExternalStore } from 'react';

/** A value outside React that components can follow. */
export interface Stored<Value> {
  /** What the server renders, since it knows nothing of the device. */
  fallback: Value;
  get: () => Value;
  set: (value: Value) => void;
  clear: () => void;
  subscribe: (listener: () => void) => () => void;
}

export function inMemory<Value>(initial: Value): Stored<Value> {
  const listeners = new Set<() => void>();
  let current = initial;

  function set(value: Value): void {
    current = value;
    for (const listener of listeners) listener();
  }

  return {
    fallback: initial,
    get: () => current,
    set,
    clear: () => set(initial),
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/**
 * Kept on the device, and agreed on by every open tab. It works from memory where the browser
 * refuses storage, and ignores what `isValid` does not know.
 */
export function stored<Value>(
  key: string,
  fallback: Value,
  isValid: (value: unknown) => boolean,
  days = 30,
): Stored<Value> {
  const onServer = typeof addEventListener === 'undefined';
  if (onServer) return inMemory(fallback);

  function read(): Value {
    try {
      const text = localStorage.getItem(key);
      if (text === null) return fallback;
      const { value, expiresAt } = JSON.parse(text) as {
        value: Value;
        expiresAt: number;
      };
      return expiresAt > Date.now() && isValid(value) ? value : fallback;
    } catch {
      return fallback;
    }
  }

  const memory = inMemory(read());

  function set(value: Value): void {
    try {
      if (value === fallback) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ value, expiresAt: Date.now() + days * DAY }));
    } catch (error) {
      console.warn(`Could not save ${key} on this device.`, error);
    }
    memory.set(value);
  }

  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) memory.set(read());
  });
  // A page that Back revives, as from the gateway, heard nothing while it was away.
  addEventListener('pageshow', (event) => {
    if (event.persisted) memory.set(read());
  });

  return { ...memory, fallback, set, clear: () => set(fallback) };
}

export function useStored<Value>({ subscribe, get, fallback }: Stored<Value>): Value {
  return useSyncExternalStore(subscribe, get, () => fallback);
}

/** Whether this is an object with at least these keys. */
export function hasKeys(value: unknown, ...keys: string[]): boolean {
  return typeof value === 'object' && value !== null && keys.every((key) => key in value);
}
