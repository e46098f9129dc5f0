import { t } from '@pallu/messages';
import { WorkLine } from '@pallu/ui/office';
import { IconBrandWhatsapp, IconMailExclamation, IconMessage } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { failedMailQuery } from '../../../data/failed-mail';
import { ticketsQuery } from '../../../data/inbox';
import { repliesQuery, useMessagesToSend } from '../../../data/messages';
import { paths } from '../../../data/paths';
import { useMay } from '../../../data/session';
import { dotted } from '../../../data/words';

/** Today's lines for the people who wait to hear from her, and only while they do. */
export function InboxLines(): ReactElement {
  const enabled = useMay('customers');
  const toSend = useMessagesToSend().data?.total ?? 0;
  const toAnswer = useQuery({ ...repliesQuery({ limit: 1 }), enabled }).data?.total ?? 0;
  const tickets =
    useQuery({ ...ticketsQuery({ status: 'open', limit: 1 }), enabled }).data?.total ?? 0;
  const failedMail =
    useQuery({ ...failedMailQuery, enabled: useMay('settings') }).data?.length ?? 0;
  return (
    <>
      {toSend + toAnswer > 0 && (
        <WorkLine to={paths.messages} icon={IconBrandWhatsapp} tone="good">
          {dotted(
            toSend > 0 &&
              t('{count, plural, one {Send # WhatsApp message} other {Send # WhatsApp messages}}', {
                count: toSend,
              }),
            toAnswer > 0 && t('{count} to answer', { count: toAnswer }),
          )}
        </WorkLine>
      )}
      {tickets > 0 && (
        <WorkLine to={paths.tickets} icon={IconMessage}>
          {t('{count, plural, one {# open ticket} other {# open tickets}}', { count: tickets })}
        </WorkLine>
      )}
      {failedMail > 0 && (
        <WorkLine to={paths.mail} icon={IconMailExclamation} tone="bad">
          {t(
            '{count, plural, one {# mail could not be sent.} other {# mails could not be sent.}}',
            {
              count: failedMail,
            },
          )}
        </WorkLine>
      )}
    </>
  );
}
