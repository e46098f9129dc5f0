import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Card, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../components/Loaded';
import { ReplyRow } from '../../../components/ReplyRow';
import { repliesQuery } from '../../../data/messages';
import { paths } from '../../../data/paths';

/** Out of sight until a shopper writes. Later ones move up as these are dealt with. */
export function OpenReplies(): ReactNode {
  const query = useQuery(repliesQuery({ limit: 20 }));
  if (query.isPending || query.data?.total === 0) return null;
  return (
    <Card
      title={t('Replies')}
      description={query.data && t('{count} to answer', { count: query.data.total })}
    >
      <Loaded query={query}>
        {({ items }) => (
          <Rows>
            {items.map((reply) => (
              <ReplyRow key={reply._id} reply={reply}>
                {reply.orderId && (
                  <Button
                    component={Link}
                    to={paths.order(reply.orderId)}
                    variant="subtle"
                    size="compact-sm"
                  >
                    {t('Open the order')}
                  </Button>
                )}
              </ReplyRow>
            ))}
          </Rows>
        )}
      </Loaded>
    </Card>
  );
}
