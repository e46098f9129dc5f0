import { Button } from '@mantine/core';
import { FormError } from '@pallu/ui';
import type { ReactElement, ReactNode } from 'react';
import { useConfirm } from './confirm';
import { Sheet, SheetButtons } from './Sheet';
import { DISCARD_QUESTION } from './unsaved-work';
import type { Draft, Submission } from './use-draft';

interface FormDialogProps<Values> extends Submission<Values> {
  title: string;
  /** The words on the button. */
  action: string;
  draft: Draft<Values>;
  /** Also called once it has saved. */
  onClose: () => void;
  children: ReactNode;
}

/** A short form in a sheet, which asks before it throws edits away. */
export function FormDialog<Values>({
  title,
  action,
  draft,
  check,
  save,
  onClose,
  children,
}: FormDialogProps<Values>): ReactElement {
  const confirm = useConfirm();

  function close(): void {
    if (draft.dirty) confirm(DISCARD_QUESTION, onClose);
    else onClose();
  }

  return (
    <Sheet title={title} onClose={close}>
      <form className="stack" {...draft.form({ check, save, onSaved: onClose })}>
        {children}
        <FormError message={draft.failure} />
        <SheetButtons>
          <Button variant="default" onClick={close}>
            Go back
          </Button>
          <Button type="submit" loading={draft.saving}>
            {action}
          </Button>
        </SheetButtons>
      </form>
    </Sheet>
  );
}
