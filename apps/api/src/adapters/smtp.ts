import type { Transporter } from 'nodemailer';
import type { Mailer } from '../modules/messages';

const TIMEOUT = 20_000;

export function smtpMailer(url: string): Mailer {
  const server = new URL(url);
  // nodemailer takes its options from the URL, and would otherwise wait for ten minutes.
  for (const option of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!server.searchParams.has(option)) server.searchParams.set(option, String(TIMEOUT));
  }
  // Loaded on first use, to keep an idle shop small.
  const transport = async (): Promise<Transporter> =>
    (await import('nodemailer')).createTransport(server.href);
  return {
    async check() {
      await (await transport()).verify();
    },
    async send(message) {
      await (await transport()).sendMail(message);
    },
  };
}
