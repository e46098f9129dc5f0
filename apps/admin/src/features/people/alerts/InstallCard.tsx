import { Button } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { Card } from '@pallu/ui/office';
import type { ReactNode } from 'react';
import { useInstall } from '../../../data/install';

export function InstallCard(): ReactNode {
  const install = useInstall();
  if (!useMediaQuery('(display-mode: browser)')) return null;
  return (
    <Card
      title={t('Install the back office')}
      description={t('It then opens from its own icon, like any app.')}
    >
      {install ? (
        <div>
          <Button variant="default" onClick={install}>
            {t('Install')}
          </Button>
        </div>
      ) : (
        <p>
          {t(
            'On an iPhone, tap Share and then Add to Home Screen. On Android, open the browser’s menu and tap Add to Home screen.',
          )}
        </p>
      )}
    </Card>
  );
}
