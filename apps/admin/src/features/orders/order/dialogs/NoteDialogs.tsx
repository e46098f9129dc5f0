import { Textarea } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';
import { useDraft } from '../../../../components/use-draft';
import { addNote, answerRequest, takeStep } from '../../../../data/orders';
import type { OrderDialogProps } from './props';

interface NoteFormProps {
  title: string;
  action: string;
  label: string;
  save: (note: string) => Promise<unknown>;
  onClose: () => void;
  /** What will happen. */
  children: ReactNode;
}

function NoteForm({ label, save, children, ...dialog }: NoteFormProps): ReactElement {
  const draft = useDraft({ note: '' });
  return (
    <FormDialog draft={draft} save={({ note }) => save(note)} {...dialog}>
      <p>{children}</p>
      <Textarea label={label} autosize maxLength={1000} {...draft.field('note')} />
    </FormDialog>
  );
}

export function CancelDialog({ order, onClose }: OrderDialogProps): ReactElement {
  return (
    <NoteForm
      title={t('Cancel this order?')}
      action={t('Cancel order')}
      label={t('Reason (optional)')}
      save={(note) => takeStep(order, { step: 'cancel', note })}
      onClose={onClose}
    >
      {t('Its pieces go back on sale.')}{' '}
      {order.refundable > 0 &&
        t('{amount} was paid, so a refund will be due.', {
          amount: formatRupees(order.refundable),
        })}
    </NoteForm>
  );
}

export function RefusalDialog({ order, about, onClose }: OrderDialogProps): ReactElement {
  return (
    <NoteForm
      title={t('Was the parcel refused?')}
      action={t('Mark refused')}
      label={t('Reason (optional)')}
      save={(note) => takeStep(order, { step: 'refuse', shipmentId: about, note })}
      onClose={onClose}
    >
      {t('Its pieces stay off sale until the parcel is back and you take the return.')}
    </NoteForm>
  );
}

export function ResolveDialog({ order, onClose }: OrderDialogProps): ReactElement {
  return (
    <NoteForm
      title={t('Mark it as solved')}
      action={t('Save')}
      label={t('What you did')}
      save={(note) => addNote(order, { note, resolvesProblem: true })}
      onClose={onClose}
    >
      {order.problem}
    </NoteForm>
  );
}

export function AcceptDialog({ order, about = '', onClose }: OrderDialogProps): ReactElement {
  return (
    <NoteForm
      title={t('Accept this return?')}
      action={t('Accept')}
      label={t('How to send it back (optional)')}
      save={(reply) => answerRequest(order, about, { status: 'accepted', reply })}
      onClose={onClose}
    >
      {t(
        'The customer is asked to send it back. No money or stock moves until you take the return.',
      )}
    </NoteForm>
  );
}

export function DeclineDialog({ order, about = '', onClose }: OrderDialogProps): ReactElement {
  return (
    <NoteForm
      title={t('Decline this request?')}
      action={t('Decline')}
      label={t('Why (optional)')}
      save={(reply) => answerRequest(order, about, { status: 'declined', reply })}
      onClose={onClose}
    >
      {t('The customer sees your answer on the order page.')}
    </NoteForm>
  );
}
