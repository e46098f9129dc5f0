import { t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { paths } from '../data/paths';
import { Doorway } from '../features/people/access/Doorway';
import { SetupForm } from '../features/people/access/SetupForm';

export function SetupPage(): ReactElement {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  return (
    <Doorway title={t('Set up your shop')}>
      <SetupForm
        token={params.get('token') ?? ''}
        onDone={() => void navigate(paths.today, { replace: true })}
      />
    </Doorway>
  );
}
