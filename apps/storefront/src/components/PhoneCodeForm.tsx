import { Button, TextInput } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { checkFilled } from '@pallu/rules';
import { FormError, PhoneField, useForm } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type CodeAnswer, requestCode } from '../data/phone-codes';
import { checkPhone } from '../data/validation';

interface PhoneCodeFormProps {
  phone?: string;
  /** The words on the last button. */
  action: string;
  onCode: (answer: CodeAnswer, phone: string) => Promise<void>;
}

interface CodeStepProps extends Pick<PhoneCodeFormProps, 'action' | 'onCode'> {
  asked: { challenge: string; message: string };
  phone: string;
  onAgain: () => void;
}

function CodeStep({
  asked: { challenge, message },
  phone,
  action,
  onCode,
  onAgain,
}: CodeStepProps): ReactElement {
  const form = useForm({ code: '' });
  const { mutateAsync } = useMutation({
    mutationFn: (answer: CodeAnswer) => onCode(answer, phone),
  });
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return (
    <form
      className="stack"
      {...form.props({
        check: ({ code }) => ({ code: checkFilled(code, msg('code')) }),
        save: ({ code }) => mutateAsync({ challenge, code }),
      })}
    >
      <p role="status" className="muted">
        {message}
      </p>
      <TextInput
        ref={input}
        label={t('Code')}
        inputMode="numeric"
        autoComplete="one-time-code"
        aria-required
        {...form.field('code')}
      />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {action}
      </Button>
      <div>
        <button type="button" className="text-action small" onClick={onAgain}>
          {t('No code? Check the number and ask again')}
        </button>
      </div>
    </form>
  );
}

/** Proves a phone in two steps: its number, then the code that WhatsApp brings. */
export function PhoneCodeForm({ phone = '', ...codeStep }: PhoneCodeFormProps): ReactElement {
  const form = useForm({ phone });
  const [asked, setAsked] = useState<CodeStepProps['asked']>();
  const { mutateAsync } = useMutation({ mutationFn: requestCode, onSuccess: setAsked });

  if (asked)
    return (
      <CodeStep
        {...codeStep}
        asked={asked}
        phone={form.values.phone}
        onAgain={() => setAsked(undefined)}
      />
    );
  return (
    <form
      className="stack"
      {...form.props({
        check: (values) => ({ phone: checkPhone(values.phone) }),
        save: (values) => mutateAsync(values.phone),
      })}
    >
      <PhoneField
        label={t('WhatsApp number')}
        description={t('Orders placed with it will appear in your account.')}
        {...form.field('phone')}
      />
      <FormError message={form.failure} />
      <Button type="submit" loading={form.saving}>
        {t('Send Code')}
      </Button>
    </form>
  );
}
