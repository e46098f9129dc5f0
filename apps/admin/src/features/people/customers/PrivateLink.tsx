import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { CopyField, WhatsAppButton } from '@pallu/ui/office';
import type { ReactElement } from 'react';

interface PrivateLinkProps {
  label: string;
  description: string;
  url: string;
  phone: string;
  stopping: boolean;
  onStop: () => void;
}

/** A link that is one customer's alone, to send her or to stop. */
export function PrivateLink({
  url,
  phone,
  stopping,
  onStop,
  ...words
}: PrivateLinkProps): ReactElement {
  return (
    <>
      <CopyField {...words} value={url} />
      <div className="inline">
        <WhatsAppButton phone={phone} message={url}>
          {t('Send link')}
        </WhatsAppButton>
        <Button variant="subtle" loading={stopping} onClick={onStop}>
          {t('Stop link')}
        </Button>
      </div>
    </>
  );
}
