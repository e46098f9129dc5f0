import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { FormError, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { PhoneCodeForm } from '../../components/PhoneCodeForm';
import { isRefusal } from '../../data/client';
import { type CodeAnswer, signInWithBoth, signInWithCode } from '../../data/phone-codes';
import { LoginFields } from './LoginFields';

interface Asked {
  answer: CodeAnswer;
  phone: string;
  question: string;
}

function WhichAccount({
  answer,
  phone,
  question,
  onForgot,
}: Asked & { onForgot: () => void }): ReactElement {
  const form = useForm({ email: phone, password: '' });
  const creating = useMutation({
    mutationFn: () => signInWithCode({ ...answer, newAccount: true }),
  });
  const notice = useRef<HTMLParagraphElement>(null);
  useEffect(() => notice.current?.focus(), []);
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ email, password }) => ({
          email: checkFilled(email, msg('email')),
          password: checkFilled(password, msg('password')),
        }),
        save: (login) => signInWithBoth(login, answer),
      })}
    >
      <p ref={notice} tabIndex={-1} className="notice">
        {question}
      </p>
      <LoginFields form={form} onForgot={onForgot} />
      <FormError message={form.failure ?? creating.error?.message} />
      <Button type="submit" loading={form.saving}>
        {t('Sign In')}
      </Button>
      <Button variant="outline" loading={creating.isPending} onClick={() => creating.mutate()}>
        {t('Make a new account')}
      </Button>
    </form>
  );
}

/** Signs in by a code on WhatsApp, and asks before it makes her a second account. */
export function CodeSignIn({ onForgot }: { onForgot: () => void }): ReactElement {
  const [asked, setAsked] = useState<Asked>();

  async function signIn(answer: CodeAnswer, phone: string): Promise<void> {
    try {
      await signInWithCode(answer);
    } catch (error) {
      if (!(isRefusal(error) && error.code === 'has_account')) throw error;
      setAsked({ answer, phone, question: error.message });
    }
  }

  if (asked) return <WhichAccount {...asked} onForgot={onForgot} />;
  return <PhoneCodeForm action={t('Sign In')} onCode={signIn} />;
}
