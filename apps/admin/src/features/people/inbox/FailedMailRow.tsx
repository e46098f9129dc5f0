import { Button } from '@mantine/core';
import { counted, formatDateTime } from '@pallu/rules';
import type { FailedMail } from '@pallu/sdk';
import { Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useConfirm } from '../../../components/confirm';
import { Row } from '../../../components/Rows';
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
    title: 'Remove this mail?',
    message: `${to} will never get it.`,
    action: 'Remove',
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
            Send again
          </Button>
          <Button variant="default" size="compact-sm" onClick={() => confirm(question, drop.run)}>
            Remove
          </Button>
        </>
      }
    >
      <p>{dotted(to, formatDateTime(createdAt), counted(attempts, 'try', 'tries'))}</p>
      {givenUp && <Tag tone="bad">Given up</Tag>} {error}
    </Row>
  );
}
