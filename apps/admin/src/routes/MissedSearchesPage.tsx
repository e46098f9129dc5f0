import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import { EmptyState, IconButton } from '@pallu/ui';
import { Page, Row } from '@pallu/ui/office';
import { IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { LIST_PAGE_SIZE, PagedList } from '../components/PagedList';
import { useAction } from '../components/use-action';
import { useListParams } from '../components/use-list-params';
import { forgetMissedSearch, missedSearchesQuery } from '../data/missed-searches';
import { paths } from '../data/paths';

export function MissedSearchesPage(): ReactElement {
  const list = useListParams({});
  const query = useQuery(missedSearchesQuery({ page: list.page, limit: LIST_PAGE_SIZE }));
  const forget = useAction(forgetMissedSearch);
  return (
    <Page
      narrow
      title={t('Searches that found nothing')}
      description={
        <>
          {t('If you have it by another name, tag the piece. It then leaves this list.')}{' '}
          <Link to={paths.settingsSection('catalogue')}>{t('Or add a search word.')}</Link>
        </>
      }
    >
      <PagedList
        query={query}
        list={list}
        empty={<EmptyState title={t('Every search has found something')} />}
      >
        {({ words, times, lastAt }) => (
          <Row
            key={words}
            title={words}
            aside={
              <IconButton
                label={t('Remove {name}', { name: words })}
                onClick={() => forget.run(words)}
              >
                <IconX size={20} />
              </IconButton>
            }
          >
            {t('{count, plural, one {# time, last on {date}} other {# times, last on {date}}}', {
              count: times,
              date: formatDate(lastAt),
            })}
          </Row>
        )}
      </PagedList>
    </Page>
  );
}
