import { Box, Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { ShopperReply } from '@pallu/sdk';
import { Row, WhatsAppButton } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';
import { markReply } from '../data/messages';
import { dotted } from '../data/words';
import { useAction } from './use-action';

/** What a shopper wrote on WhatsApp. `children` are more buttons. */
export function ReplyRow({
  reply,
  children,
}: {
  reply: ShopperReply;
  children?: ReactNode;
}): ReactElement {
  const { _id, name, phone, text, done, createdAt } = reply;
  const finish = useAction(() => markReply(_id, true));
  return (
    <Row title={<span className="written">“{text}”</span>}>
      <p>
        {dotted(
          name ? t('From {name}', { name }) : t('From the shopper'),
          phone,
          formatDateTime(createdAt),
        )}
      </p>
      {!done && (
        <Box className="inline" mt={6}>
          {phone && (
            <WhatsAppButton size="compact-sm" phone={phone} message="">
              {t('Answer')}
            </WhatsAppButton>
          )}
          <Button
            variant="default"
            size="compact-sm"
            loading={finish.busy}
            onClick={() => finish.run()}
          >
            {t('Done')}
          </Button>
          {children}
        </Box>
      )}
    </Row>
  );
}
