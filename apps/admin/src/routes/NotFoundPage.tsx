import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../data/paths';

export function NotFoundPage(): ReactElement {
  return (
    <EmptyState title={t('Sorry, No Page Found.')} titleAs="h1">
      <Button component={Link} to={paths.today}>
        {t('Go Home')}
      </Button>
    </EmptyState>
  );
}
