import { Button, Textarea } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled, formatDateTime } from '@pallu/rules';
import type { Ticket } from '@pallu/sdk';
import { FormDialog, Row, WhatsAppButton } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { useDraft } from '../../../components/use-draft';
import { answerTicket, setTicketStatus } from '../../../data/inbox';
import { dotted } from '../../../data/words';
import classes from './Inbox.module.css';

function AnswerDialog({ ticket, onClose }: { ticket: Ticket; onClose: () => void }): ReactElement {
  const draft = useDraft({ text: '' });
  return (
    <FormDialog
      title={t('Ticket {number}', { number: ticket.number })}
      action={t('Send the answer')}
      draft={draft}
      check={({ text }) => ({ text: checkFilled(text, msg('message')) })}
      save={({ text }) => answerTicket(ticket._id, text)}
      onClose={onClose}
    >
      <p className="written">{ticket.message}</p>
      <Textarea
        label={t('Your answer')}
        description={t('She sees it on her ticket’s page, and in a mail if your shop sends mail.')}
        autosize
        minRows={4}
        data-autofocus
        {...draft.field('text')}
      />
    </FormDialog>
  );
}

export function TicketRow({ ticket }: { ticket: Ticket }): ReactElement {
  const { _id, number, name, email, phone, message, status, createdAt } = ticket;
  const [answering, setAnswering] = useState(false);
  const open = status === 'open';
  const toggle = useAction(() => setTicketStatus(_id, open ? 'resolved' : 'open'), {
    done: (saved) =>
      saved.status === 'open'
        ? t('Ticket {number} is open', { number })
        : t('Ticket {number} is resolved', { number }),
  });

  return (
    <Row title={name}>
      <p>{dotted(number, formatDateTime(createdAt), email, phone)}</p>
      <p className={`written ${classes.words}`}>{message}</p>
      {ticket.answers.map(({ text, at }, index) => (
        <p key={index} className={`written ${classes.words}`}>
          <strong>{dotted(t('Your answer'), formatDateTime(at))}</strong>
          <br />
          {text}
        </p>
      ))}
      {answering && <AnswerDialog ticket={ticket} onClose={() => setAnswering(false)} />}
      <div className="inline">
        <Button size="compact-sm" onClick={() => setAnswering(true)}>
          {t('Write an answer')}
        </Button>
        <Button
          variant="outline"
          size="compact-sm"
          loading={toggle.busy}
          onClick={() => toggle.run()}
        >
          {open ? t('Mark resolved') : t('Reopen')}
        </Button>
        {phone && (
          <WhatsAppButton
            size="compact-sm"
            phone={phone}
            message={`${t('Hello {name}, about your message (ticket {number}):', { name, number })} `}
          >
            {t('WhatsApp')}
          </WhatsAppButton>
        )}
      </div>
    </Row>
  );
}
