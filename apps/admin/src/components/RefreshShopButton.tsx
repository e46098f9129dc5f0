import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { refreshStorefronts } from '../data/settings';
import { useAction } from './use-action';

/** Shoppers who already have the shop open see a change only when their page reloads. */
export function RefreshShopButton(): ReactElement {
  const refresh = useAction(refreshStorefronts, { done: (message) => message });
  return (
    <Button
      variant="default"
      leftSection={<IconRefresh size={18} />}
      loading={refresh.busy}
      onClick={() => refresh.run()}
    >
      {t('Refresh open storefronts')}
    </Button>
  );
}
