import { inLanguage } from '@pallu/messages/server';
import { ENGLISH, LANGUAGES, MADE_UP_LANGUAGE } from '@pallu/messages';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';

const SPOKEN = [...LANGUAGES, MADE_UP_LANGUAGE];

export function languageOf(request: Pick<FastifyRequest, 'headers'>): string {
  const asked = request.headers['accept-language'];
  if (!asked || asked === ENGLISH) return ENGLISH;
  return new Negotiator(request).language(SPOKEN) ?? ENGLISH;
}

/** From validation on, whatever a request words is in its caller's language. */
export function speakCallersLanguage(app: FastifyInstance): void {
  // Reading the body loses what an earlier hook would have set.
  app.addHook('preValidation', (request, reply, done) => {
    const vary = reply.getHeader('vary');
    reply.header('vary', vary ? `${String(vary)}, Accept-Language` : 'Accept-Language');
    inLanguage(languageOf(request), done);
  });
}
