import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { isRefusal } from '../data/client';

/** Beside a refusal that offers the seller's WhatsApp as another way to order. */
export function WriteInstead({ error }: { error: unknown }): ReactElement | null {
  const link = isRefusal(error) && error.detail.whatsappUrl;
  if (!link || typeof link !== 'string') return null;
  return (
    <Button component="a" href={link} target="_blank" rel="noreferrer" variant="outline">
      {t('Message Us on WhatsApp')}
    </Button>
  );
}
