import { createTransport } from 'nodemailer';
import type { Mailer } from '../modules/mail';

const TIMEOUT = 20_000;

export function smtpMailer(url: string): Mailer {
  const address = new URL(url);
  // nodemailer takes its options from the address, and would otherwise wait for ten minutes.
  for (const option of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!address.searchParams.has(option)) address.searchParams.set(option, String(TIMEOUT));
  }
  const transport = createTransport(address.href);
  return {
    async send(message) {
      await transport.sendMail(message);
    },
  };
}
