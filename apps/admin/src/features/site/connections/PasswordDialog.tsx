import { useForm } from '@pallu/ui';
import { FormDialog } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';
import { OwnPassword } from './OwnPassword';

interface PasswordDialogProps {
  title: string;
  action: string;
  act: (password: string) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function PasswordDialog({ act, children, ...dialog }: PasswordDialogProps): ReactElement {
  const form = useForm({ password: '' });
  return (
    <FormDialog {...dialog} draft={form} save={({ password }) => act(password)}>
      {children}
      <OwnPassword {...form.field('password')} />
    </FormDialog>
  );
}
