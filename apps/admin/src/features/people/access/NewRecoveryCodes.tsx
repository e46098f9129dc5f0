import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Sheet, SheetButtons } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { saveFile } from '../../../data/files';
import { newCodesQuery, showCodes } from '../../../data/passkeys';

export function NewRecoveryCodes(): ReactElement | null {
  const codes = useQuery(newCodesQuery).data ?? [];
  if (codes.length === 0) return null;
  const download = (): void =>
    saveFile(`recovery-codes-${location.hostname}.txt`, new Blob([codes.join('\n')]));

  return (
    <Sheet title={t('Recovery codes')}>
      <p>
        {t(
          'If you lose your phone, sign in with your password and one of these. Each works once. They are shown only now, so write them down and keep them away from your phone.',
        )}
      </p>
      <ol>
        {codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ol>
      <SheetButtons>
        <Button variant="default" onClick={download}>
          {t('Download')}
        </Button>
        <Button onClick={() => showCodes([])}>{t('I have saved them')}</Button>
      </SheetButtons>
    </Sheet>
  );
}
