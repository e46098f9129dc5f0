import { msg, type Phrase, say, t } from '@pallu/messages';
import { formatDateTime } from '@pallu/rules';
import type { MoveSummary } from '@pallu/sdk/admin';
import { Tag } from '@pallu/ui';
import { Card, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { pastOrdersQuery } from '../../../data/customers';
import { importJobsQuery } from '../../../data/imports';
import { paths } from '../../../data/paths';
import { dotted } from '../../../data/words';

const STATES: Record<MoveSummary['state'], Phrase> = {
  preview: msg('Not started'),
  running: msg('Importing'),
  done: msg('Done'),
  undoing: msg('Undoing'),
  undone: msg('Undone'),
};

/** Nothing, in a shop that has imported nothing. */
export function EarlierImportJobs(): ReactElement | null {
  const { data: importJobs = [] } = useQuery(importJobsQuery);
  const pastOrders = useQuery(pastOrdersQuery({ limit: 1 })).data?.total ?? 0;
  if (importJobs.length + pastOrders === 0) return null;
  return (
    <Card title={t('Earlier imports')}>
      <Rows>
        {importJobs.map(
          ({ _id, names: [name = t('No files'), ...others], state, rows, createdAt }) => (
            <Row
              key={_id}
              title={
                others.length > 0
                  ? t('{name} and {count} more', { name, count: others.length })
                  : name
              }
              to={paths.importJob(_id)}
              aside={<Tag tone={state === 'done' ? 'good' : 'neutral'}>{say(STATES[state])}</Tag>}
            >
              {dotted(
                formatDateTime(createdAt),
                t('{count, plural, one {# row} other {# rows}}', { count: rows }),
              )}
            </Row>
          ),
        )}
      </Rows>
      {pastOrders > 0 && (
        <Link to={paths.pastOrders}>
          {t('{count, plural, one {See # past order} other {See # past orders}}', {
            count: pastOrders,
          })}
        </Link>
      )}
    </Card>
  );
}
