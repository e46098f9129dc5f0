import { t } from '@pallu/messages';
import { Card, LanguageChoice, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { sessionQuery } from '../data/session';
import { PasskeysCard } from '../features/people/access/PasskeysCard';
import { Plugins } from '../features/people/profile/Plugins';
import { ProfileCard } from '../features/people/profile/ProfileCard';
import { useAction } from '../components/use-action';
import { chooseLanguage } from '../data/language';

export function ProfilePage(): ReactElement {
  const { data: user } = useQuery(sessionQuery);
  const choose = useAction(chooseLanguage);
  return (
    <Page narrow title={t('Admin Profile')}>
      {user && <ProfileCard user={user} />}
      <PasskeysCard />
      <Card title={t('Your language')}>
        <LanguageChoice onChoose={(language) => choose.run(language)} />
      </Card>
      {user?.role === 'superadmin' && <Plugins />}
    </Page>
  );
}
