import type { FastifyInstance } from 'fastify';

/**
 * - `down`: answers 503.
 * - `throttled`: answers 429.
 * - `nonsense`: answers 200 with a web page, as a misconfigured proxy does.
 * - `slow`: does the work, but holds the answer until the fault is changed or cleared.
 * - `hang-up`: does the work, then drops the connection, so the caller cannot know that it did.
 */
export type Fault = 'down' | 'throttled' | 'nonsense' | 'slow' | 'hang-up';

export interface FaultControls {
  /** Makes every call fail in this way, until called with `null`. */
  setFault(fault: Fault | null): void;
  /** Calls received so far, failed ones included. */
  requestCount(): number;
}

/** Applies to the routes whose URL starts with `prefix`. */
export function addFaults(
  app: FastifyInstance,
  prefix: string,
  errorBody: (message: string) => unknown,
): FaultControls {
  let fault: Fault | null = null;
  let count = 0;
  const heldAnswers: (() => void)[] = [];

  app.addHook('onRequest', async (request, reply) => {
    if (!request.url.startsWith(prefix)) return;
    count++;
    if (fault === 'down') await reply.code(503).send(errorBody('Service unavailable'));
    if (fault === 'throttled') await reply.code(429).send(errorBody('Too many requests'));
    if (fault === 'nonsense') await reply.type('text/html').send('<h1>It works!</h1>');
  });

  app.addHook('onSend', async (request) => {
    if (!request.url.startsWith(prefix)) return;
    if (fault === 'slow') await new Promise<void>((release) => heldAnswers.push(release));
    if (fault === 'hang-up') request.socket.destroy();
  });

  return {
    setFault(next) {
      fault = next;
      for (const release of heldAnswers.splice(0)) release();
    },
    requestCount: () => count,
  };
}
