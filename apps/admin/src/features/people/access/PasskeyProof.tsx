import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { FormError, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { signInWithPasskey, signInWithRecoveryCode } from '../../../data/passkeys';

interface ProofProps {
  onSignedIn?: () => void;
}

export function PasskeyButton({ onSignedIn }: ProofProps): ReactElement {
  const proof = useMutation({ mutationFn: signInWithPasskey, onSuccess: onSignedIn });
  return (
    <>
      <Button loading={proof.isPending} onClick={() => proof.mutate()}>
        {t('Use my passkey')}
      </Button>
      <FormError message={proof.error?.message} />
    </>
  );
}

/** For someone who is signed in already: her passkey, or a recovery code in its place. */
export function PasskeyProof({ onSignedIn }: ProofProps): ReactElement {
  const [isLost, setIsLost] = useState(false);
  const form = useForm({ code: '' });
  const proof = useMutation({ mutationFn: signInWithRecoveryCode, onSuccess: onSignedIn });

  return (
    <>
      <PasskeyButton onSignedIn={onSignedIn} />
      <Button variant="default" aria-expanded={isLost} onClick={() => setIsLost(!isLost)}>
        {t('I do not have my passkey')}
      </Button>
      {isLost && (
        <form
          className="stack"
          {...form.props({
            check: ({ code }) => ({ code: checkFilled(code, msg('recovery code')) }),
            save: proof.mutateAsync,
          })}
        >
          <TextInput
            label={t('Recovery code')}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            aria-required
            {...form.field('code')}
          />
          <FormError message={form.failure} />
          <Button type="submit" loading={form.saving}>
            {t('Sign in')}
          </Button>
          <p className="muted small">
            {t(
              'No codes? A helper asks the owner to remove her passkeys. The owner asks whoever runs the server to reset her password.',
            )}
          </p>
        </form>
      )}
    </>
  );
}
