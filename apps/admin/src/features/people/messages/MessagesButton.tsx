import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { repliesQuery, useMessagesToSend } from '../../../data/messages';
import { paths } from '../../../data/paths';
import { useMay } from '../../../data/session';
import { dotted } from '../../../data/words';

/** Leads to Messages, when something waits there. */
export function MessagesButton(): ReactNode {
  const toTell = useMessagesToSend().data?.total ?? 0;
  const toAnswer =
    useQuery({ ...repliesQuery({ limit: 1 }), enabled: useMay('customers') }).data?.total ?? 0;
  if (toTell + toAnswer === 0) return null;
  return (
    <Button
      component={Link}
      to={paths.messages}
      variant="default"
      h="auto"
      mih={44}
      styles={{ label: { whiteSpace: 'normal' } }}
      leftSection={<IconBrandWhatsapp size={18} />}
    >
      {dotted(
        toTell > 0 &&
          t('{count, plural, one {Send # WhatsApp message} other {Send # WhatsApp messages}}', {
            count: toTell,
          }),
        toAnswer > 0 && t('{count} to answer', { count: toAnswer }),
      )}
    </Button>
  );
}
