import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import type { Body } from '@pallu/sdk/admin';
import { IconBroadcast } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAttemptKey } from '../data/attempt-key';
import { goLive } from '../data/lives';
import { paths } from '../data/paths';
import { useAction } from './use-action';

interface GoLiveButtonProps {
  pieces: Body<'goLive'>;
  before?: () => Promise<unknown>;
  after?: () => Promise<unknown>;
}

export function GoLiveButton({ pieces, before, after }: GoLiveButtonProps): ReactElement {
  const navigate = useNavigate();
  const key = useAttemptKey();
  const start = useAction(async () => {
    await before?.();
    const { _id } = await goLive(pieces, `${key}-${pieces.productIds?.length ?? 0}`);
    await after?.();
    await navigate(paths.live(_id));
  });
  return (
    <Button
      variant="default"
      leftSection={<IconBroadcast size={18} />}
      loading={start.busy}
      onClick={() => start.run()}
    >
      {t('Go live')}
    </Button>
  );
}
