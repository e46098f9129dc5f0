import { t } from '@pallu/messages';
import { toast } from '@pallu/ui';
import { type ReactElement, type SubmitEvent, useId, useState } from 'react';
import { messageOf } from '../../data/client';
import { subscribe } from '../../data/content';
import { checkEmailPattern } from '../../data/validation';
import classes from './Footer.module.css';

export function Newsletter(): ReactElement {
  const [email, setEmail] = useState('');
  const [busy, setBusy] = useState(false);
  // Not `useForm`, whose library would join every page's first load.
  const [fault, setFault] = useState<string>();
  const faultId = useId();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const found = checkEmailPattern(email);
    setFault(found);
    if (found) return;
    setBusy(true);
    try {
      toast.success((await subscribe(email)) || t('Subscribed successfully!'));
      setEmail('');
    } catch (error) {
      setFault(messageOf(error, t('Subscription failed. Try again.')));
    }
    setBusy(false);
  }

  return (
    <form className={classes.newsletter} noValidate onSubmit={(event) => void submit(event)}>
      <h2>{t('Be the first to see new pieces')}</h2>
      <p>{t('Join our newsletter. You can leave whenever you like.')}</p>
      <div>
        <input
          type="email"
          aria-label={t('Newsletter address')}
          placeholder={t('Your email')}
          autoComplete="email"
          value={email}
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
          onChange={(event) => {
            setEmail(event.target.value);
            setFault(undefined);
          }}
        />
        <button type="submit" className="button" disabled={busy}>
          {busy && <span className="spinner" />}
          {t('Subscribe')}
        </button>
      </div>
      {fault && (
        <p id={faultId} role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
