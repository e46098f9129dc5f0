import { Button } from '@mantine/core';
import { ErrorState, FormError, IconAlertCircle, IconCheck, LoadingState } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { verifyEmail } from '../data/account';
import { isRefusal } from '../data/client';
import { unsubscribe } from '../data/content';
import { paths } from '../data/paths';
import { DeadEnd } from './DeadEnd';
import { Page } from './Page';

function useToken(): string {
  return useSearchParams()[0].get('token') ?? '';
}

export function VerifyEmailPage(): ReactElement {
  const token = useToken();
  const { mutate, data, error } = useMutation({ mutationFn: verifyEmail });
  useEffect(() => mutate(token), [mutate, token]);

  const action = { label: 'Go to my account', to: paths.account };
  if (data) return <DeadEnd title={data} icon={<IconCheck size={30} />} action={action} />;
  if (!error) return <LoadingState label="Confirming your email..." />;
  if (!isRefusal(error))
    return <ErrorState message={error.message} onRetry={() => mutate(token)} />;
  return (
    <DeadEnd
      title="This link did not work"
      description={error.message}
      icon={<IconAlertCircle size={30} />}
      action={action}
    />
  );
}

/** It takes a tap, because mail scanners open every link. */
export function UnsubscribePage(): ReactElement {
  const token = useToken();
  const { mutate, data, error, isPending } = useMutation({ mutationFn: unsubscribe });
  if (data) return <DeadEnd title={data} icon={<IconCheck size={30} />} />;
  return (
    <Page title="Unsubscribe" subtitle="We will stop sending you our newsletter." width="slim">
      <div className="stack">
        <FormError message={error?.message} />
        <Button loading={isPending} onClick={() => mutate(token)}>
          Unsubscribe
        </Button>
      </div>
    </Page>
  );
}
