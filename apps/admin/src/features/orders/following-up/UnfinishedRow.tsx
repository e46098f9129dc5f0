import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { describeLines, formatDateTime, formatRupees } from '@pallu/rules';
import type { UnfinishedOrder } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Row } from '@pallu/ui/office';
import { IconBrandWhatsapp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { noteReminder } from '../../../data/following-up';
import { dotted } from '../../../data/words';

export function UnfinishedRow({ unfinished }: { unfinished: UnfinishedOrder }): ReactElement {
  const { order, whatsappUrl, reminded } = unfinished;
  const note = useAction(() => noteReminder(order._id, true));
  return (
    <Row
      title={order.name}
      picture={order.products[0]?.image ?? ''}
      aside={<span className="figures">{formatRupees(order.total)}</span>}
    >
      <p>{describeLines(order)}</p>
      <p>{dotted(order.phone, formatDateTime(order.createdAt))}</p>
      <div className="inline">
        {whatsappUrl === null ? (
          <Tag>{t('Asked for no messages')}</Tag>
        ) : (
          <Button
            component="a"
            href={whatsappUrl}
            target="_blank"
            rel="noreferrer"
            variant={reminded ? 'default' : 'outline'}
            size="compact-sm"
            leftSection={<IconBrandWhatsapp size={18} />}
            onClick={() => note.run()}
          >
            {t('Send the cart')}
          </Button>
        )}
        {reminded && <Tag tone="good">{t('Sent')}</Tag>}
      </div>
    </Row>
  );
}
