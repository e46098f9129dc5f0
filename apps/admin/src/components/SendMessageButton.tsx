import { Button, type ButtonProps } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ShopperMessage } from '@pallu/sdk';
import { IconBrandWhatsapp, IconShare } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { toast } from 'react-hot-toast/headless';
import { markMessage } from '../data/messages';
import { useAction } from './use-action';

interface SendMessageButtonProps extends ButtonProps {
  message: ShopperMessage;
  onOpened?: () => void;
}

/** False if she put the share sheet away. A desktop has none, so there the text is copied. */
async function share(text: string): Promise<boolean> {
  if (!('share' in navigator)) {
    await (navigator as Navigator).clipboard.writeText(text);
    toast.success(t('Copied. Paste it in her chat.'));
    return true;
  }
  return navigator.share({ text }).then(
    () => true,
    () => false,
  );
}

/** Opens the chat with the message typed, or with no phone the share sheet, and takes it out of the queue. */
export function SendMessageButton({
  message,
  onOpened,
  ...button
}: SendMessageButtonProps): ReactElement {
  const open = useAction(
    async () => {
      if (!message.whatsappUrl && !(await share(message.text))) return;
      await markMessage(message._id, 'opened');
      onOpened?.();
    },
    { failed: t('It is still in the queue') },
  );
  if (!message.whatsappUrl)
    return <Button leftSection={<IconShare size={18} />} onClick={() => open.run()} {...button} />;
  return (
    <Button
      component="a"
      href={message.whatsappUrl}
      target="_blank"
      rel="noreferrer"
      leftSection={<IconBrandWhatsapp size={18} />}
      onClick={() => open.run()}
      {...button}
    />
  );
}
