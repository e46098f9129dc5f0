import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { RefreshShopButton } from '../components/RefreshShopButton';
import { announcementQuery } from '../data/content';
import { AnnouncementEditor } from '../features/site/announcements/AnnouncementEditor';

export function AnnouncementsPage(): ReactElement {
  const query = useQuery(announcementQuery);
  return (
    <Page
      narrow
      title={t('Edit Announcement Bar')}
      description={t('The strip at the top of the shop. Every change is saved at once.')}
      rare={<RefreshShopButton />}
    >
      <Loaded query={query}>
        {(announcement) => <AnnouncementEditor announcement={announcement} />}
      </Loaded>
    </Page>
  );
}
