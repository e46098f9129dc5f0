import { toast } from '@pallu/ui';
import { type ReactElement, type SubmitEvent, useState } from 'react';
import { messageOf } from '../../data/client';
import { subscribe } from '../../data/content';
import { checkEmailPattern } from '../../data/validation';
import classes from './Footer.module.css';

export function Newsletter(): ReactElement {
  const [email, setEmail] = useState('');
  const [busy, setBusy] = useState(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fault = checkEmailPattern(email);
    if (fault) {
      toast.error(fault);
      return;
    }
    setBusy(true);
    try {
      toast.success((await subscribe(email)) || 'Subscribed successfully!');
      setEmail('');
    } catch (error) {
      toast.error(messageOf(error, 'Subscription failed. Try again.'));
    }
    setBusy(false);
  }

  return (
    <form className={classes.newsletter} noValidate onSubmit={(event) => void submit(event)}>
      <h2>Be the first to see new pieces</h2>
      <p>Join our newsletter. You can leave whenever you like.</p>
      <div>
        <input
          type="email"
          aria-label="Newsletter address"
          placeholder="Your email"
          autoComplete="email"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
        <button type="submit" className="button" disabled={busy}>
          {busy && <span className="spinner" />}
          Subscribe
        </button>
      </div>
    </form>
  );
}
