import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { WaitFormProps } from './WaitForm';

const WaitForm = lazy(async () => ({ default: (await import('./WaitForm')).WaitForm }));

/** A button that becomes the form for being told once. The form is downloaded only then. */
export function TellMe({ label, ...form }: WaitFormProps & { label: string }): ReactElement {
  const [open, setOpen] = useState(false);
  const button = (
    <button type="button" className="button outline" aria-busy={open} onClick={() => setOpen(true)}>
      {label}
    </button>
  );
  return open ? (
    <Suspense fallback={button}>
      <WaitForm {...form} />
    </Suspense>
  ) : (
    button
  );
}
