import { useMutation } from '@tanstack/react-query';
import { toast } from 'react-hot-toast/headless';
import { messageOf } from '../data/errors';

interface Toasts<Result> {
  done?: string | ((result: Result) => string);
  /** Leads the cause, as in "Delete failed: ...". */
  failed?: string;
}

interface Action<Input> {
  run: (input: Input, onDone?: () => void) => void;
  busy: boolean;
}

/** What a button does, with a toast for how it went. */
export function useAction<Result, Input = void>(
  work: (input: Input) => Promise<Result>,
  { done, failed }: Toasts<Result> = {},
): Action<Input> {
  const { mutate, isPending } = useMutation({
    mutationFn: (input: Input) => work(input),
    onSuccess(result) {
      if (done) toast.success(typeof done === 'string' ? done : done(result));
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
