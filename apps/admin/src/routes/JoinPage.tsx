import { t } from '@pallu/messages';
import { Notice } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { isRefusal, messageOf } from '../data/errors';
import { paths } from '../data/paths';
import { invitationQuery } from '../data/team';
import { Doorway } from '../features/people/access/Doorway';
import { JoinForm } from '../features/people/team/JoinForm';

export function JoinPage(): ReactElement {
  const token = useSearchParams()[0].get('token') ?? 'missing';
  const query = useQuery(invitationQuery(token));
  const navigate = useNavigate();
  return (
    <Doorway title={t('Join the shop')}>
      {isRefusal(query.error) ? (
        <Notice tone="bad">
          {messageOf(query.error)} <Link to={paths.login}>{t('If you have joined, sign in.')}</Link>
        </Notice>
      ) : (
        <Loaded query={query}>
          {(invitation) => (
            <JoinForm
              token={token}
              invitation={invitation}
              onDone={() => void navigate(paths.today, { replace: true })}
            />
          )}
        </Loaded>
      )}
    </Doorway>
  );
}
