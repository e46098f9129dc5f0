import { Progress } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';

/** `sent` runs from 0 to 1, after which the server still has its own work to do. */
export function UploadProgress({ sent }: { sent: number }): ReactElement {
  return (
    <div>
      <p className="muted small">
        {sent < 1
          ? t('Uploading... {percent}%', { percent: Math.round(sent * 100) })
          : t('Getting it ready...')}
      </p>
      <Progress value={sent * 100} animated={sent >= 1} aria-label={t('Upload')} size="sm" mt={4} />
    </div>
  );
}
