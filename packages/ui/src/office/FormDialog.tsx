import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement, ReactNode } from 'react';
import { type Form, type Submission } from '../hooks/use-form';
import { DISCARD_QUESTION, useConfirm } from './confirm';
import { Sheet, SheetButtons } from './Sheet';

interface FormDialogProps<Values> extends Omit<Submission<Values>, 'onSaved'> {
  title: string;
  /** The words on the button. */
  action: string;
  draft: Form<Values>;
  outcome?: ReactNode;
  /** Also called once it has saved. */
  onClose: () => void;
  children: ReactNode;
}

/** A short form in a sheet, which asks before it throws edits away. */
export function FormDialog<Values>({
  title,
  action,
  draft,
  outcome,
  onClose,
  children,
  ...submission
}: FormDialogProps<Values>): ReactElement {
  const confirm = useConfirm();

  function close(): void {
    if (draft.dirty) confirm(DISCARD_QUESTION, onClose);
    else onClose();
  }

  return (
    <Sheet title={title} onClose={close}>
      <form className="stack" {...draft.props({ ...submission, onSaved: onClose })}>
        {children}
        <SheetButtons outcome={outcome} failure={draft.failure}>
          <Button variant="default" onClick={close}>
            {t('Go back')}
          </Button>
          <Button type="submit" loading={draft.saving}>
            {action}
          </Button>
        </SheetButtons>
      </form>
    </Sheet>
  );
}
