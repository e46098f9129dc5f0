import { Button, type ButtonProps } from '@mantine/core';
import { whatsappLink } from '@pallu/rules';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import type { ReactElement } from 'react';

interface WhatsAppButtonProps extends ButtonProps {
  /** Without one, WhatsApp asks which chat. */
  phone: string;
  message: string;
}

export function WhatsAppButton({ phone, message, ...button }: WhatsAppButtonProps): ReactElement {
  return (
    <Button
      component="a"
      href={
        phone ? whatsappLink(phone, message) : `https://wa.me/?text=${encodeURIComponent(message)}`
      }
      target="_blank"
      rel="noreferrer"
      variant="default"
      leftSection={<IconBrandWhatsapp size={18} />}
      {...button}
    />
  );
}
