import { isSameValue } from '@pallu/rules';
import { useMutation } from '@tanstack/react-query';
import { useCallback, useEffect, useId, useRef, useState } from 'react';
import { isRefusal, messageOf } from '../data/errors';

const SAVE_AFTER = 600;
const RETRY_AFTER = 5000;

export interface Edited<Value> {
  value: Value;
  /** What the edits were made on. It is `value` itself while there are none. */
  seen: Value;
}

/** A call that gives the record as the shop has it afterwards. */
type Exchange<Value> = (value: Value, seen: Value) => Promise<Value>;

interface Autosave<Value> extends Edited<Value> {
  edit: (change: (value: Value) => Partial<Value>) => void;
  /** Resolves once the shop has every edit. */
  flush: () => Promise<void>;
  /** Makes another call in its turn among the saves. Its answer replaces whatever was unsaved. */
  exchange: (call: Exchange<Value>) => Promise<void>;
  failure: string | undefined;
}

/** A record that saves itself after each pause, one call at a time, and takes up others' changes from the answers. */
export function useAutosave<Value extends object>(
  opened: Edited<Value>,
  save: Exchange<Value>,
): Autosave<Value> {
  const [state, setState] = useState(opened);
  // A call that has waited its turn must send the record as it is by then.
  const latest = useRef(opened);

  const update = useCallback((next: Edited<Value>) => {
    latest.current = next;
    setState(next);
  }, []);

  const { mutateAsync, error, isPending, reset } = useMutation({
    scope: { id: useId() },
    async mutationFn(call: Exchange<Value> | undefined) {
      const { value: sent, seen } = latest.current;
      if (!call && sent === seen) return;
      const answer = await (call ?? save)(sent, seen);
      const { value } = latest.current;
      // Nothing may move under her typing, or behind an open sheet. The next save merges it.
      const isAtWork =
        value !== sent || (!call && document.querySelector('[role=dialog]') !== null);
      const waits = isAtWork || isSameValue(answer, sent);
      update(waits ? { value, seen: sent } : { value: answer, seen: answer });
    },
  });
  const flush = useCallback(() => mutateAsync(undefined), [mutateAsync]);

  useEffect(() => {
    // After a refusal it waits for her next edit, which clears the failure.
    if (state.value === state.seen || isPending || isRefusal(error)) return;
    const timer = setTimeout(
      () => void flush().catch(() => undefined),
      error ? RETRY_AFTER : SAVE_AFTER,
    );
    return () => clearTimeout(timer);
  }, [state, isPending, error, flush]);

  const hasFailed = error !== null;
  const edit = useCallback<Autosave<Value>['edit']>(
    (change) => {
      const { value, seen } = latest.current;
      update({ value: { ...value, ...change(value) }, seen });
      if (hasFailed) reset();
    },
    [update, hasFailed, reset],
  );

  return {
    ...state,
    edit,
    flush,
    exchange: mutateAsync,
    failure: error ? messageOf(error) : undefined,
  };
}
