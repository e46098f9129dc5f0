import { t } from '@pallu/messages';
import type { User } from '@pallu/sdk';
import { toast } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { PhoneCodeForm } from '../../components/PhoneCodeForm';
import { type CodeAnswer, provePhone } from '../../data/phone-codes';

async function prove(answer: CodeAnswer): Promise<void> {
  await provePhone(answer);
  toast.success(t('Your phone is confirmed'));
}

export function ProvePhone({ user }: { user: User }): ReactElement {
  const [begun, setBegun] = useState(false);
  if (begun) return <PhoneCodeForm phone={user.phone} action={t('Confirm Phone')} onCode={prove} />;
  return (
    <div className="notice small">
      <p>
        {t(
          'Confirm your phone, to sign in with a code on WhatsApp and see every order placed with it.',
        )}
      </p>
      <button type="button" className="text-action" onClick={() => setBegun(true)}>
        {t('Confirm my phone')}
      </button>
    </div>
  );
}
