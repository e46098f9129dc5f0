import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { CopyField, Sheet, SheetButtons } from '@pallu/ui/office';
import type { ReactElement } from 'react';

interface SecretSheetProps {
  title: string;
  secret: string;
  onClose: () => void;
}

export function SecretSheet({ title, secret, onClose }: SecretSheetProps): ReactElement {
  return (
    <Sheet title={title} onClose={onClose}>
      <CopyField
        label={t('Secret')}
        description={t('It is shown only now. Give it only to your developer.')}
        value={secret}
      />
      <SheetButtons>
        <Button onClick={onClose}>{t('Done')}</Button>
      </SheetButtons>
    </Sheet>
  );
}
