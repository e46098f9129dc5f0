import { useMemo, useSyncExternalStore } from 'react';

const CHANGED = 'storage';

export interface OnDevice<Value> {
  get: () => Value | undefined;
  /** It throws if the device will not keep it. */
  set: (value: Value | undefined) => void;
  use: () => Value | undefined;
}

function subscribe(onChange: () => void): () => void {
  addEventListener(CHANGED, onChange);
  return () => removeEventListener(CHANGED, onChange);
}

/**
 * Work that only this device knows of, shared by its tabs. Unlike what `kept.ts` has, it outlasts a new
 * version and signing out. So it must hold nobody's details, and its shape may only grow.
 */
export function onDevice<Value>(name: string): OnDevice<Value> {
  const read = (): string | null => localStorage.getItem(name);
  const parse = (text: string | null): Value | undefined =>
    text ? (JSON.parse(text) as Value) : undefined;
  return {
    get: () => parse(read()),
    set(value) {
      if (value === undefined) localStorage.removeItem(name);
      else localStorage.setItem(name, JSON.stringify(value));
      dispatchEvent(new Event(CHANGED));
    },
    use: function useValue() {
      const text = useSyncExternalStore(subscribe, read);
      return useMemo(() => parse(text), [text]);
    },
  };
}
