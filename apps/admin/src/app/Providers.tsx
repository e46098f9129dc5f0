import { ThemeProvider } from '@pallu/ui';
import { ConfirmProvider, LinkContext } from '@pallu/ui/office';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ConflictSheet } from '../components/ConflictSheet';
import { queryClient } from '../data/client';

export function Providers({ children }: { children: ReactNode }): ReactElement {
  return (
    <ThemeProvider variant="admin">
      <QueryClientProvider client={queryClient}>
        <ConfirmProvider>
          <LinkContext value={Link}>{children}</LinkContext>
          <ConflictSheet />
        </ConfirmProvider>
      </QueryClientProvider>
    </ThemeProvider>
  );
}
