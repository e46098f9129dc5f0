import { Button } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Card } from '../../../components/Card';
import { useInstall } from '../../../data/install';

export function InstallCard(): ReactNode {
  const install = useInstall();
  if (!useMediaQuery('(display-mode: browser)')) return null;
  return (
    <Card
      title="Install the back office"
      description="It then opens from its own icon, like any app."
    >
      {install ? (
        <div>
          <Button variant="default" onClick={install}>
            Install
          </Button>
        </div>
      ) : (
        <p>
          On an iPhone, tap Share and then Add to Home Screen. On Android, open the browser’s menu
          and tap Add to Home screen.
        </p>
      )}
    </Card>
  );
}
