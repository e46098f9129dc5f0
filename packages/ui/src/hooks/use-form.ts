import { type SubmitEvent, useState } from 'react';

export type FieldErrors<Values> = Partial<Record<keyof Values, string>>;

export interface FieldProps {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (event: { target: { value: string } }) => void;
}

export interface Form<Values> {
  values: Values;
  /** Changes some values and clears their errors. */
  set: (changes: Partial<Values>) => void;
  /** Spread on an input. */
  field: (name: keyof Values & string) => FieldProps;
  /** Spread on the form. It submits only if `validate` finds nothing, else focuses the first fault. */
  props: (
    validate: (values: Values) => FieldErrors<Values>,
    submit: (values: Values) => void,
  ) => { noValidate: true; onSubmit: (event: SubmitEvent<HTMLFormElement>) => void };
}

/** The state of a form of text fields. */
export function useForm<Values extends Record<keyof Values, string>>(
  initial: Values,
): Form<Values> {
  const [values, setValues] = useState(initial);
  const [errors, setErrors] = useState<FieldErrors<Values>>({});

  function set(changes: Partial<Values>): void {
    const cleared = Object.fromEntries(Object.keys(changes).map((name) => [name, undefined]));
    setValues((current) => ({ ...current, ...changes }));
    setErrors((current) => ({ ...current, ...cleared }));
  }

  return {
    values,
    set,
    field: (name) => ({
      name,
      value: values[name],
      error: errors[name],
      onChange: ({ target }) => set({ [name]: target.value } as Partial<Values>),
    }),
    props: (validate, submit) => ({
      noValidate: true,
      onSubmit: (event) => {
        event.preventDefault();
        const found = validate(values);
        setErrors(found);
        const fields = [...event.currentTarget.querySelectorAll<HTMLInputElement>('[name]')];
        const faulty = fields.find(({ name }) => found[name as keyof Values]);
        if (faulty) faulty.focus();
        else submit(values);
      },
    }),
  };
}
