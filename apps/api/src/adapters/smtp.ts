import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Transporter } from 'nodemailer';
import type { Mailer } from '../modules/messages';
import { lookupWithin, type AddressPolicy } from './public-network';

const TIMEOUT = 20_000;

async function connectWithin(policy: AddressPolicy, server: URL): Promise<Socket> {
  const signal = AbortSignal.timeout(TIMEOUT);
  const lookup = await lookupWithin(policy, server, signal);
  const socket = connect({ host: server.hostname, port: Number(server.port), lookup });
  // An error that nobody hears, before nodemailer listens, would end the process.
  socket.on('error', () => undefined);
  await once(socket, 'connect', { signal }).catch((error: unknown) => {
    socket.destroy();
    throw error;
  });
  return socket;
}

/** With a policy, the URL must name its port. */
export function smtpMailer(url: string, policy?: AddressPolicy): Mailer {
  const server = new URL(url);
  // nodemailer takes its options from the URL, and would otherwise wait for ten minutes.
  for (const option of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    if (!server.searchParams.has(option)) server.searchParams.set(option, String(TIMEOUT));
  }
  const guard = policy && {
    requireTLS: policy.needsTls,
    getSocket(_: unknown, done: (error: Error | null, made?: { connection: Socket }) => void) {
      connectWithin(policy, server).then((connection) => done(null, { connection }), done);
    },
  };
  // Loaded on first use, to keep an idle shop small.
  const transport = async (): Promise<Transporter> =>
    (await import('nodemailer')).createTransport({ url: server.href, ...guard });
  return {
    async check() {
      await (await transport()).verify();
    },
    async send(message) {
      await (await transport()).sendMail(message);
    },
  };
}
