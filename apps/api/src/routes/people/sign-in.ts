import type { FastifyReply } from 'fastify';
import type { Shop } from '../../context';
import { SESSION_LIFETIME, startSession } from '../../modules/people/accounts';
import { setCookie } from '../../platform/http';

export async function signIn(
  { db, config }: Shop,
  reply: FastifyReply,
  userId: string,
): Promise<void> {
  const token = await db.transact((tx) => startSession(tx, userId));
  setCookie(reply, config, { name: 'session', value: token, lifetime: SESSION_LIFETIME });
}
