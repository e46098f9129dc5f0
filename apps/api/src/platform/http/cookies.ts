import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { cookieName, isHttps, type Origins } from './visitor';

/** Sets a cookie on the API's host alone, out of scripts' reach. `lifetime` is in milliseconds. */
export function setCookie(
  reply: FastifyReply,
  origins: Origins,
  { name, value, lifetime }: { name: string; value: string; lifetime: number },
): void {
  const cookie = fastifyCookie.serialize(cookieName(name, origins), value, {
    httpOnly: true,
    sameSite: 'lax',
    secure: isHttps(origins),
    path: '/',
    maxAge: lifetime / 1000,
  });
  reply.header('set-cookie', cookie);
}

export function clearCookie(reply: FastifyReply, origins: Origins, name: string): void {
  setCookie(reply, origins, { name, value: '', lifetime: 0 });
}
