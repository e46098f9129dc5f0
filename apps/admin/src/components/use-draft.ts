import { type Form, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { useUnsavedWork } from './unsaved-work';

/** A form that warns before its edits are lost. */
export function useDraft<Values extends object>(initial: Values): Form<Values> {
  const form = useForm(initial);
  const allowLeaving = useUnsavedWork(form.dirty);
  // As a mutation, so that a refusal makes the app check the sign-in.
  const { mutateAsync } = useMutation({ mutationFn: (save: () => Promise<unknown>) => save() });
  return {
    ...form,
    props: ({ save, onSaved, ...submission }) =>
      form.props({
        ...submission,
        save: (values) => mutateAsync(() => save(values)) as ReturnType<typeof save>,
        onSaved(result) {
          allowLeaving();
          onSaved?.(result);
        },
      }),
  };
}
