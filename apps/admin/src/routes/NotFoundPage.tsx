import { Button } from '@mantine/core';
import { EmptyState } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../data/paths';

export function NotFoundPage(): ReactElement {
  return (
    <EmptyState title="Sorry, No Page Found." titleAs="h1">
      <Button component={Link} to={paths.today}>
        Go Home
      </Button>
    </EmptyState>
  );
}
