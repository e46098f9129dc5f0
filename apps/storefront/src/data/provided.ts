import { type Context, createContext, use } from 'react';

/** A context, and a hook that names the missing provider when it is used outside one. */
export function provided<Value>(provider: string): [Context<Value | undefined>, () => Value] {
  const context = createContext<Value | undefined>(undefined);
  function useProvided(): Value {
    const value = use(context);
    if (value === undefined) throw new Error(`This must be used within a ${provider}.`);
    return value;
  }
  return [context, useProvided];
}
