import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Page } from '../components/Page';
import { sessionQuery } from '../data/session';
import { Plugins } from '../features/people/profile/Plugins';
import { ProfileCard } from '../features/people/profile/ProfileCard';

export function ProfilePage(): ReactElement {
  const { data: user } = useQuery(sessionQuery);
  return (
    <Page narrow title="Admin Profile">
      {user && <ProfileCard user={user} />}
      {user?.role === 'superadmin' && <Plugins />}
    </Page>
  );
}
