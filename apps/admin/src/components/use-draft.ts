import { useMutation } from '@tanstack/react-query';
import { type SubmitEvent, useState } from 'react';
import { fieldErrorsOf, messageOf } from '../data/errors';
import { useUnsavedWork } from './unsaved-work';

/** Messages by the `name` of the input at fault. An undefined one is no fault. */
export type Faults = Record<string, string | undefined>;

type KeysOf<Values, Type> = {
  [Key in keyof Values]: Values[Key] extends Type ? Key : never;
}[keyof Values] &
  string;

export interface Submission<Values, Result = unknown> {
  check?: (values: Values) => Faults;
  save: (values: Values) => Promise<Result>;
  onSaved?: (result: Result) => void;
}

interface TextProps {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (event: { target: { value: string } }) => void;
}

interface ToggleProps {
  name: string;
  checked: boolean;
  onChange: (event: { target: { checked: boolean } }) => void;
}

export interface Draft<Values> {
  values: Values;
  faults: Faults;
  /** Why the last save failed, unless an input already says so. */
  failure: string | undefined;
  dirty: boolean;
  saving: boolean;
  set: (changes: Partial<Values> | ((current: Values) => Partial<Values>)) => void;
  /** Starts again from these values, or from the last saved ones. */
  reset: (values?: Values) => void;
  field: (name: KeysOf<Values, string>) => TextProps;
  toggle: (name: KeysOf<Values, boolean>) => ToggleProps;
  form: <Result>(submission: Submission<Values, Result>) => {
    noValidate: true;
    onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  };
}

/** Moves to the first input at fault, and says whether there is one. */
function focusFault(form: HTMLFormElement, faults: Faults): boolean {
  const inputs = [...form.querySelectorAll<HTMLElement>('[name], [data-name]')];
  const faulty = inputs.find(
    (input) => faults[input.dataset.name ?? input.getAttribute('name') ?? ''],
  );

  faulty?.focus();
  return faulty !== undefined;
}

/** The server names a field by its whole path, where a form of one section uses the last part. */
function withShortNames(faults: Faults): Faults {
  const short = Object.entries(faults).map(
    ([path, message]) => [path.replace(/^\w+\./, ''), message] as const,
  );
  return { ...Object.fromEntries(short), ...faults };
}

/** A form's values on their way to the server: checks, the server's refusals, and a warning before they are lost. */
export function useDraft<Values extends object>(initial: Values): Draft<Values> {
  const [saved, setSaved] = useState(initial);
  const [values, setValues] = useState(initial);
  const [faults, setFaults] = useState<Faults>({});
  const [failure, setFailure] = useState<string>();
  const { mutateAsync, isPending: saving } = useMutation({
    mutationFn: (save: () => Promise<unknown>) => save(),
  });
  const dirty = JSON.stringify(values) !== JSON.stringify(saved);
  const allowLeaving = useUnsavedWork(dirty);

  const set: Draft<Values>['set'] = (changes) => {
    const resolve = typeof changes === 'function' ? changes : () => changes;
    const changed = Object.keys(resolve(values));
    setValues((current) => ({ ...current, ...resolve(current) }));
    setFaults((current) =>
      Object.fromEntries(
        Object.entries(current).filter(
          ([path]) => !changed.some((name) => `${path}.`.startsWith(`${name}.`)),
        ),
      ),
    );
  };

  async function submit<Result>(
    form: HTMLFormElement,
    { check, save, onSaved }: Submission<Values, Result>,
  ): Promise<void> {
    const found = check?.(values) ?? {};
    const [firstFault] = Object.values(found).filter(Boolean);
    setFaults(found);
    setFailure(firstFault && !focusFault(form, found) ? firstFault : undefined);
    if (firstFault) return;

    try {
      const result = (await mutateAsync(() => save(values))) as Result;
      // Unless `save` has started the form afresh.
      setSaved((current) => (current === saved ? values : current));
      allowLeaving();
      onSaved?.(result);
    } catch (error) {
      const refused = withShortNames(fieldErrorsOf(error));
      setFaults(refused);
      if (!focusFault(form, refused)) setFailure(messageOf(error));
    }
  }

  return {
    values,
    faults,
    failure,
    dirty,
    saving,
    set,
    reset(next = saved) {
      setSaved({ ...next });
      setValues(next);
      setFaults({});
      setFailure(undefined);
    },
    field: (name) => ({
      name,
      value: values[name] as string,
      error: faults[name],
      onChange: ({ target }) => set({ [name]: target.value } as Partial<Values>),
    }),
    toggle: (name) => ({
      name,
      checked: values[name] as boolean,
      onChange: ({ target }) => set({ [name]: target.checked } as Partial<Values>),
    }),
    form: (submission) => ({
      noValidate: true,
      onSubmit(event) {
        event.preventDefault();
        // A sheet's form is, to React, inside the page's.
        event.stopPropagation();
        if (!saving) void submit(event.currentTarget, submission);
      },
    }),
  };
}
