import { useForm as useMantineForm } from '@mantine/form';
import { type SubmitEvent, useRef, useState } from 'react';
import { hasRefusedLength } from '../components/quantity-stepper/refused-length';
import { type Faults, faultsOf, focusFault } from './form-faults';

type KeysOf<Values, Type> = {
  [Key in keyof Values]: Values[Key] extends Type ? Key : never;
}[keyof Values] &
  string;

interface FaultProps {
  name: string;
  error: string | undefined;
  errorProps?: { role: 'alert' };
}

export interface FieldProps extends FaultProps {
  value: string;
  onChange: (event: { target: { value: string } }) => void;
}

interface ToggleProps extends Omit<FaultProps, 'errorProps'> {
  checked: boolean;
  onChange: (event: { target: { checked: boolean } }) => void;
}

export interface Submission<Values, Result = unknown> {
  check?: (values: Values) => Faults;
  save: (values: Values) => Promise<Result>;
  onSaved?: (result: Result) => void;
  /** The input that holds a field of the request, where their names differ. */
  inputOf?: (path: string) => string;
  /** Words a failure that is no field's. By default it is the error's own message. */
  explain?: (error: Error) => string;
}

export interface Form<Values> {
  values: Values;
  /** As they were when the form was opened, or last saved. */
  saved: Values;
  faults: Faults;
  /** Why the last save failed, unless an input already says so. */
  failure: string | undefined;
  dirty: boolean;
  saving: boolean;
  /** Changes some values and clears their faults. */
  set: (changes: Partial<Values> | ((current: Values) => Partial<Values>)) => void;
  /** Starts again from these values, or from the last saved ones. What was typed since `sent` stays, as an edit. */
  reset: (values?: Values, sent?: Values) => void;
  /** Spread on an input. */
  field: (name: KeysOf<Values, string>) => FieldProps;
  toggle: (name: KeysOf<Values, boolean>) => ToggleProps;
  /** Spread on the form. A fault, found here or by the server, is shown at its input, which takes the focus. */
  props: <Result>(submission: Submission<Values, Result>) => {
    noValidate: true;
    onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  };
}

/** A form's values on their way to the server. */
export function useForm<Values extends object>(initial: Values): Form<Values> {
  const form = useMantineForm({
    initialValues: initial as Values & Record<string, unknown>,
    clearInputErrorOnChange: false,
  });
  const faults = form.errors as Faults;
  const [outcome, setOutcome] = useState<{ failure?: string; refused?: boolean }>({});
  // A second tap can come before the first has been drawn.
  const busy = useRef(false);

  const set: Form<Values>['set'] = (changes) => {
    const changed = typeof changes === 'function' ? changes(form.getValues()) : changes;
    const isStale = (path: string): boolean =>
      Object.keys(changed).some((name) => `${path}.`.startsWith(`${name}.`));
    form.setValues(changed as typeof form.values);
    form.setErrors((all) =>
      Object.fromEntries(Object.entries(all).filter(([path]) => !isStale(path))),
    );
  };

  async function submit<Result>(
    element: HTMLFormElement,
    submission: Submission<Values, Result>,
  ): Promise<void> {
    const {
      check,
      save,
      onSaved,
      inputOf,
      explain = ({ message }: Error): string => message,
    } = submission;
    const [values, saved] = [form.getValues(), form.getInitialValues()];
    const found = check?.(values) ?? {};
    const firstFault = Object.values(found).find(Boolean);
    form.setErrors(found);
    setOutcome({ failure: focusFault(element, found) ? undefined : firstFault });
    if (firstFault) return;

    busy.current = true;
    form.setSubmitting(true);
    try {
      const result = await save(values);
      // Unless `save` has started the form afresh.
      if (form.getInitialValues() === saved) form.resetDirty(values);
      onSaved?.(result);
    } catch (error) {
      const refused = faultsOf(error, element, inputOf);
      form.setErrors(refused);
      setOutcome(
        focusFault(element, refused) ? { refused: true } : { failure: explain(error as Error) },
      );
    } finally {
      busy.current = false;
      form.setSubmitting(false);
    }
  }

  return {
    values: form.values,
    saved: form.getInitialValues(),
    faults,
    failure: outcome.failure,
    dirty: form.isDirty(),
    saving: form.submitting,
    set,
    reset(values = form.getInitialValues(), sent = form.getValues()) {
      const typed = Object.entries(form.getValues()).filter(
        ([name, value]) => value !== sent[name as keyof Values],
      );
      form.setInitialValues({ ...values } as typeof form.values);
      form.reset();
      if (typed.length > 0) set(Object.fromEntries(typed) as Partial<Values>);
      setOutcome({});
    },
    field: (name) => ({
      name,
      value: form.values[name] as string,
      error: faults[name],
      // The focus may be in the field already, so a refusal has to announce itself.
      ...(outcome.refused && faults[name] && { errorProps: { role: 'alert' } }),
      onChange: ({ target }) => set({ [name]: target.value } as Partial<Values>),
    }),
    toggle: (name) => ({
      name,
      checked: form.values[name] as boolean,
      error: faults[name],
      onChange: ({ target }) => set({ [name]: target.checked } as Partial<Values>),
    }),
    props: (submission) => ({
      noValidate: true,
      onSubmit(event) {
        event.preventDefault();
        // A sheet's form is, to React, inside the page's.
        event.stopPropagation();
        if (!busy.current && !hasRefusedLength(event.currentTarget))
          void submit(event.currentTarget, submission);
      },
    }),
  };
}
