import { Button, type ButtonProps } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ShopperMessage } from '@pallu/sdk';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { markMessage } from '../data/messages';
import { useAction } from './use-action';

interface SendMessageButtonProps extends ButtonProps {
  message: ShopperMessage;
  onOpened?: () => void;
}

/** Opens the chat with the message typed, and takes it out of the queue. */
export function SendMessageButton({
  message,
  onOpened,
  ...button
}: SendMessageButtonProps): ReactElement {
  const open = useAction(
    async () => {
      await markMessage(message._id, 'opened');
      onOpened?.();
    },
    { failed: t('It is still in the queue') },
  );
  return (
    <Button
      component="a"
      href={message.whatsappUrl ?? undefined}
      target="_blank"
      rel="noreferrer"
      leftSection={<IconBrandWhatsapp size={18} />}
      onClick={() => open.run()}
      {...button}
    />
  );
}
