import type { Mailer } from '../modules/people/notices';

const TIMEOUT = 20_000;

export function smtpMailer(url: string): Mailer {
  const address = new URL(url);
  // nodemailer takes its options from the address, and would otherwise wait for ten minutes.
  for (const option of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!address.searchParams.has(option)) address.searchParams.set(option, String(TIMEOUT));
  }
  return {
    async send(message) {
      // Loaded on first use, to keep an idle shop small.
      const { createTransport } = await import('nodemailer');
      await createTransport(address.href).sendMail(message);
    },
  };
}
