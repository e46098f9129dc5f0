import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Page } from '../components/Page';
import { sessionQuery } from '../data/session';
import { Plugins } from '../features/profile/Plugins';
import { ProfileCard } from '../features/profile/ProfileCard';

export function ProfilePage(): ReactElement {
  const { data: user } = useQuery(sessionQuery);
  return (
    <Page narrow title="Admin Profile">
      {user && <ProfileCard user={user} />}
      {user?.role === 'superadmin' && <Plugins />}
    </Page>
  );
}
