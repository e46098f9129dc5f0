import { Textarea } from '@mantine/core';
import { formatMoney } from '@pallu/rules';
import type { ReactElement, ReactNode } from 'react';
import { FormDialog } from '../../../../components/FormDialog';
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
      title="Cancel this order?"
      action="Cancel order"
      label="Reason (optional)"
      save={(note) => takeStep(order, { step: 'cancel', note })}
      onClose={onClose}
    >
      Its pieces go back on sale.{' '}
      {order.refundable > 0 &&
        `${formatMoney(order.refundable)} was paid, so a refund will be due.`}
    </NoteForm>
  );
}

export function RefusalDialog({ order, about, onClose }: OrderDialogProps): ReactElement {
  return (
    <NoteForm
      title="Was the parcel refused?"
      action="Mark refused"
      label="Reason (optional)"
      save={(note) => takeStep(order, { step: 'refuse', shipmentId: about, note })}
      onClose={onClose}
    >
      Its pieces stay off sale until the parcel is back and you take the return.
    </NoteForm>
  );
}

export function ResolveDialog({ order, onClose }: OrderDialogProps): ReactElement {
  return (
    <NoteForm
      title="Mark it as dealt with"
      action="Save"
      label="What you did"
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
      title="Accept this return?"
      action="Accept"
      label="How to send it back (optional)"
      save={(reply) => answerRequest(order, about, { status: 'accepted', reply })}
      onClose={onClose}
    >
      The customer is asked to send it back. No money or stock moves until you take the return.
    </NoteForm>
  );
}

export function DeclineDialog({ order, about = '', onClose }: OrderDialogProps): ReactElement {
  return (
    <NoteForm
      title="Decline this request?"
      action="Decline"
      label="Why (optional)"
      save={(reply) => answerRequest(order, about, { status: 'declined', reply })}
      onClose={onClose}
    >
      The customer sees your answer on the order page.
    </NoteForm>
  );
}
