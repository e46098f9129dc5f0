import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { FailedMail } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import { Row, useConfirm } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { useAction } from '../../../components/use-action';
import { dropMail, retryMail } from '../../../data/failed-mail';
import { dotted } from '../../../data/words';

export function FailedMailRow({
  mail: { _id, to, subject, error, attempts, givenUp, createdAt },
}: {
  mail: FailedMail;
}): ReactElement {
  const confirm = useConfirm();
  const retry = useAction(() => retryMail(_id), { done: (message) => message });
  const drop = useAction(() => dropMail(_id), { done: (message) => message });
  const question = {
    title: t('Remove this mail?'),
    message: t('{email} will never get it.', { email: to }),
    action: t('Remove'),
  };

  return (
    <Row
      title={subject}
      actions={
        <>
          <Button
            variant="outline"
            size="compact-sm"
            loading={retry.busy}
            onClick={() => retry.run()}
          >
            {t('Send again')}
          </Button>
          <Button variant="default" size="compact-sm" onClick={() => confirm(question, drop.run)}>
            {t('Remove')}
          </Button>
        </>
      }
    >
      <p>
        {dotted(
          to,
          formatDateTime(createdAt),
          t('{count, plural, one {# try} other {# tries}}', { count: attempts }),
        )}
      </p>
      {givenUp && <Tag tone="bad">{t('No more tries')}</Tag>} {error}
    </Row>
  );
}
