import { useWindowEvent } from '@mantine/hooks';
import { DISCARD_QUESTION, QuestionSheet } from '@pallu/ui/office';
import { type ReactElement, useEffect, useId } from 'react';
import { useBlocker } from 'react-router-dom';

// The router takes one blocker at a time, so forms sign in here and one guard speaks for all.
const unsaved = new Set<string>();

/** Warns before leaving while `when` holds. Call the result to leave at once after saving. */
export function useUnsavedWork(when: boolean): () => void {
  const id = useId();
  useEffect(() => {
    if (when) unsaved.add(id);
    return () => void unsaved.delete(id);
  });
  return () => void unsaved.delete(id);
}

export function LeaveGuard(): ReactElement | null {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      unsaved.size > 0 && currentLocation.pathname !== nextLocation.pathname,
  );
  useWindowEvent('beforeunload', (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });

  if (blocker.state !== 'blocked') return null;
  return (
    <QuestionSheet
      question={DISCARD_QUESTION}
      onAnswer={(leave) => (leave ? blocker.proceed() : blocker.reset())}
    />
  );
}
