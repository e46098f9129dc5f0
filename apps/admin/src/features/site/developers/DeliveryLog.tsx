import { Button } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { WebhookEndpoint } from '@pallu/sdk';
import { EmptyState, Tag } from '@pallu/ui';
import { Row, Sheet } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { LIST_PAGE_SIZE, PagedList } from '../../../components/PagedList';
import { useAction } from '../../../components/use-action';
import { deliveriesQuery, replayDelivery } from '../../../data/developers';
import { dotted } from '../../../data/words';

const STATUSES = {
  pending: { tone: 'warning', name: msg('Waiting') },
  delivered: { tone: 'good', name: msg('Sent') },
  failed: { tone: 'bad', name: msg('Failed') },
} as const;

const PROBLEMS = {
  timeout: msg('The site took too long to answer.'),
  unreachable: msg('The site could not be reached.'),
  'not-public': msg('The link does not lead to a public address.'),
};

interface DeliveryLogProps {
  endpoint: WebhookEndpoint;
  onClose: () => void;
}

export function DeliveryLog({ endpoint, onClose }: DeliveryLogProps): ReactElement {
  const [page, setPage] = useState(1);
  const query = useQuery(deliveriesQuery(endpoint._id, { page, limit: LIST_PAGE_SIZE }));
  const replay = useAction((id: string) => replayDelivery(endpoint._id, id));

  return (
    <Sheet title={new URL(endpoint.url).host} onClose={onClose}>
      <PagedList
        query={query}
        list={{ page, setPage }}
        empty={<EmptyState title={t('Nothing yet')} />}
      >
        {({ _id, event, status, answer, problem }) => (
          <Row
            key={_id}
            title={event.type}
            aside={<Tag tone={STATUSES[status].tone}>{say(STATUSES[status].name)}</Tag>}
            actions={
              <Button variant="default" size="compact-md" onClick={() => replay.run(_id)}>
                {t('Send again')}
              </Button>
            }
          >
            {dotted(
              formatDateTime(event.timestamp),
              answer !== null && t('The site answered {status}.', { status: answer }),
              problem !== null && PROBLEMS[problem],
            )}
          </Row>
        )}
      </PagedList>
    </Sheet>
  );
}
