import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import { ErrorState, LoadingState } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { isRefusal } from '../data/client';
import { useTicket } from '../data/content';
import { useShop } from '../data/shop';
import { DeadEnd } from './DeadEnd';
import { Page } from './Page';

/** The sender's own copy of what she wrote, with the seller's answers. */
export function TicketPage(): ReactElement {
  const { name } = useShop();
  const { data: ticket, error, refetch } = useTicket(useSearchParams()[0].get('token') ?? '');
  if (isRefusal(error))
    return (
      <DeadEnd
        title={t('Ticket not found')}
        description={t('Please open the whole link from your mail or chat.')}
      />
    );
  if (!ticket)
    return error ? (
      <ErrorState message={error.message} onRetry={() => void refetch()} />
    ) : (
      <LoadingState />
    );

  const { number, message, answers, status, createdAt } = ticket;
  const open =
    answers.length === 0 && t('We have not answered yet. Keep this link to see our answer.');
  const letters = [
    { from: t('Your message'), text: message, at: createdAt },
    ...answers.map((answer) => ({ from: name, ...answer })),
  ];
  return (
    <Page
      title={t('Ticket {number}', { number })}
      subtitle={status === 'resolved' ? t('Resolved') : open}
      width="narrow"
    >
      <div className="stack">
        {letters.map(({ from, text, at }, index) => (
          <section key={index} className="panel stack">
            <h2 className="eyebrow">{`${from} · ${formatDateTime(at)}`}</h2>
            <p className="typed-text">{text}</p>
          </section>
        ))}
      </div>
    </Page>
  );
}
