import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { Ticket } from '@pallu/sdk';
import { Row, WhatsAppButton } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { setTicketStatus } from '../../../data/inbox';
import { dotted } from '../../../data/words';
import classes from './Inbox.module.css';

export function TicketRow({ ticket }: { ticket: Ticket }): ReactElement {
  const { _id, number, name, email, phone, message, status, createdAt } = ticket;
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
      <div className="inline">
        <Button
          variant="outline"
          size="compact-sm"
          loading={toggle.busy}
          onClick={() => toggle.run()}
        >
          {open ? t('Mark resolved') : t('Reopen')}
        </Button>
        <Button
          component="a"
          variant="default"
          size="compact-sm"
          href={`mailto:${encodeURIComponent(email)}?subject=${encodeURIComponent(t('Ticket {number}', { number }))}`}
        >
          {t('Reply by email')}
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
