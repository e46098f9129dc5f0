import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { liveQuery } from '../data/lives';
import { paths } from '../data/paths';
import { Desk } from '../features/selling/live/Desk';

export function LivePage(): ReactElement {
  const { liveId = '' } = useParams();
  const query = useQuery(liveQuery(liveId));
  return (
    <Page
      title={query.data?.title ?? t('Lives')}
      back={{ to: paths.lives, label: t('Lives') }}
      tabs={false}
    >
      <Loaded query={query}>{(live) => <Desk key={live._id} live={live} />}</Loaded>
    </Page>
  );
}
