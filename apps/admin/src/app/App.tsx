import { ThemeProvider } from '@pallu/ui';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { RouterProvider } from 'react-router-dom';
import { ConfirmProvider } from '../components/confirm';
import { ConflictSheet } from '../components/ConflictSheet';
import { queryClient } from '../data/client';
import { router } from './router';

export function App(): ReactElement {
  return (
    <ThemeProvider variant="admin">
      <QueryClientProvider client={queryClient}>
        <ConfirmProvider>
          <RouterProvider router={router} />
          <ConflictSheet />
        </ConfirmProvider>
      </QueryClientProvider>
    </ThemeProvider>
  );
}
