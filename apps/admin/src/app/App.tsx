import { ThemeProvider } from '@pallu/ui';
import { ConfirmProvider, LinkContext } from '@pallu/ui/office';
import '@pallu/ui/office.css';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, RouterProvider } from 'react-router-dom';
import { ConflictSheet } from '../components/ConflictSheet';
import { queryClient } from '../data/client';
import { router } from './router';

export function App(): ReactElement {
  return (
    <ThemeProvider variant="admin">
      <QueryClientProvider client={queryClient}>
        <ConfirmProvider>
          <LinkContext value={Link}>
            <RouterProvider router={router} />
          </LinkContext>
          <ConflictSheet />
        </ConfirmProvider>
      </QueryClientProvider>
    </ThemeProvider>
  );
}
