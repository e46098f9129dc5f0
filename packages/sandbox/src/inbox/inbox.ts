import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { createApp, listen, LOOPBACK, type RunningServer, type ServerOptions } from '../server';
import { readMail, type Mail } from './mail';
import { addInboxPages } from './pages';

export type { Mail };

interface MailFilter {
  to?: string;
  /** A part of the subject, or a pattern. */
  subject?: string | RegExp;
}

const REFUSALS = {
  temporarily: { responseCode: 451, message: 'Try again later' },
  permanently: { responseCode: 550, message: 'No such mailbox' },
};

/** `url` is the page that shows the mail; `/messages.json` there gives it as JSON. */
export interface Inbox extends RunningServer {
  smtpUrl: string;
  /** The shop's variables for using this server. */
  env: { SMTP_URL: string };
  /** Oldest first. */
  messages(filter?: MailFilter): Mail[];
  /** The newest matching message, waiting for one if there is none yet. */
  waitFor(filter: MailFilter, timeout?: number): Promise<Mail>;
  clear(): void;
  /** Refuses every recipient, until called with `null`. */
  refuse(how: keyof typeof REFUSALS | null): void;
  /** Takes mail only from these senders, as a relay does, until called with `null`. */
  verifySenders(addresses: string[] | null): void;
}

function matches(mail: Mail, { to, subject = '' }: MailFilter): boolean {
  if (to && !mail.to.some((address) => address.toLowerCase() === to.toLowerCase())) return false;
  return typeof subject === 'string' ? mail.subject.includes(subject) : subject.test(mail.subject);
}

export async function startInbox({ port }: ServerOptions = {}): Promise<Inbox> {
  const received: Mail[] = [];
  const arrivals = new EventEmitter();
  let refusal: keyof typeof REFUSALS | null = null;
  let senders: string[] | null = null;

  const app = createApp();
  addInboxPages(app, received);
  const pages = await listen(app, port);

  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onMailFrom({ address }, _session, done) {
      const unverified = { responseCode: 553, message: 'Sender is not verified' };
      done(
        senders?.includes(address) === false ? Object.assign(new Error(), unverified) : undefined,
      );
    },
    onRcptTo(_address, _session, done) {
      done(refusal ? Object.assign(new Error(), REFUSALS[refusal]) : undefined);
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      readMail(stream, recipients).then((mail) => {
        received.push(mail);
        arrivals.emit('mail');
        done();
      }, done);
    },
  });
  // A sender that hangs up is reported as an error, which would otherwise end the process.
  smtp.on('error', () => undefined);
  const socket = smtp.listen(0, LOOPBACK);
  await once(socket, 'listening');
  const smtpUrl = `smtp://${LOOPBACK}:${(socket.address() as AddressInfo).port}`;

  function messages(filter: MailFilter = {}): Mail[] {
    return received.filter((mail) => matches(mail, filter));
  }

  return {
    url: pages.url,
    smtpUrl,
    env: { SMTP_URL: smtpUrl },
    messages,
    async waitFor(filter, timeout = 20_000) {
      const signal = AbortSignal.timeout(timeout);
      for (;;) {
        const mail = messages(filter).at(-1);
        if (mail) return mail;
        await once(arrivals, 'mail', { signal }).catch(() => {
          const held = received.map(({ subject, to }) => `"${subject}" to ${to.join(', ')}`);
          throw new Error(
            `No such mail arrived. The inbox holds: ${held.join('; ') || 'nothing'}.`,
          );
        });
      }
    },
    clear() {
      received.length = 0;
    },
    refuse(how) {
      refusal = how;
    },
    verifySenders(addresses) {
      senders = addresses;
    },
    async close() {
      await Promise.all([pages.close(), new Promise<void>((closed) => smtp.close(closed))]);
    },
  };
}
