import { AnnouncementBar } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useAnnouncements } from '../../data/content';

export function Announcements(): ReactElement | null {
  const { data = [] } = useAnnouncements();
  return data.length > 0 ? <AnnouncementBar messages={data} /> : null;
}
