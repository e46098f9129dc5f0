import { Button, Group } from '@mantine/core';
import { t } from '@pallu/messages';
import { useMutation } from '@tanstack/react-query';
import { toast } from 'react-hot-toast/headless';
import { messageOf } from '../data/errors';

/** Time enough to read the toast, and reach its button. */
const TIME_TO_UNDO = 10_000;

interface Toasts<Result, Input> {
  done?: string | ((result: Result) => string);
  /** Leads the cause, as in "Delete failed: ...". */
  failed?: string;
  /** Puts it all back, from a button on the toast. An action that has this asks no question first. */
  undo?: (result: Result, input: Input) => Promise<unknown>;
}

function offerUndo(words: string, undo: () => Promise<unknown>): void {
  let isAsked = false;
  function takeBack(): void {
    if (isAsked) return;
    isAsked = true;
    toast.dismiss(id);
    undo().then(
      () => toast.success(t('Undone')),
      (error: unknown) => toast.error(messageOf(error)),
    );
  }
  const id = toast.success(
    <Group justify="space-between" wrap="nowrap">
      {words}
      <Button variant="default" size="compact-sm" flex="none" onClick={takeBack}>
        {t('Undo')}
      </Button>
    </Group>,
    // One at a time, or in a live they would cover the screen.
    { duration: TIME_TO_UNDO, id: 'undo' },
  );
}

interface Action<Input> {
  run: (input: Input, onDone?: () => void) => void;
  busy: boolean;
}

/** What a button does, with a toast for how it went. */
export function useAction<Result, Input = void>(
  work: (input: Input) => Promise<Result>,
  { done, failed, undo }: Toasts<Result, Input> = {},
): Action<Input> {
  const { mutate, isPending } = useMutation({
    mutationFn: (input: Input) => work(input),
    onSuccess(result, input) {
      const words = typeof done === 'function' ? done(result) : done;
      if (words && undo) offerUndo(words, () => undo(result, input));
      else if (words) toast.success(words);
    },
    onError(error) {
      toast.error(failed ? `${failed}: ${messageOf(error)}` : messageOf(error));
    },
  });
  return {
    run: (input, onDone) => mutate(input, { onSuccess: () => onDone?.() }),
    busy: isPending,
  };
}
