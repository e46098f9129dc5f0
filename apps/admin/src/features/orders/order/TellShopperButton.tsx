import { Button, type ButtonProps } from '@mantine/core';
import type { StaffOrder } from '@pallu/sdk';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { SendMessageButton } from '../../../components/SendMessageButton';
import { orderMessagesQuery } from '../../../data/messages';

/** Tells how the order stands. If the same news waits in the queue, it sends that, so that it goes once. */
export function TellShopperButton({
  order,
  ...button
}: ButtonProps & { order: StaffOrder }): ReactElement {
  const waiting = useQuery(orderMessagesQuery(order._id)).data?.messages.find(
    ({ status, event, whatsappUrl }) =>
      status === 'waiting' &&
      (whatsappUrl === order.whatsappUrl || event === 'cod-confirmation-wanted'),
  );
  if (waiting) return <SendMessageButton message={waiting} {...button} />;
  return (
    <Button
      component="a"
      href={order.whatsappUrl}
      target="_blank"
      rel="noreferrer"
      leftSection={<IconBrandWhatsapp size={18} />}
      {...button}
    />
  );
}
