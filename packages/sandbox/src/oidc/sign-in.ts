import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import { html, sendPage } from '../page';

export const CLIENT = { id: 'sandbox-client', secret: 'sandbox-client-secret' };

const notice = 'Demo sign-in. It stands in for Google, and asks for no password.';

const authorisationRequest = z.object({
  response_type: z.literal('code'),
  client_id: z.literal(CLIENT.id),
  redirect_uri: z.url({ protocol: /^https?$/ }),
  scope: z.string().refine((scope) => scope.split(' ').includes('openid')),
  code_challenge: z.string().min(43),
  code_challenge_method: z.literal('S256'),
  state: z.string().optional(),
  nonce: z.string().optional(),
});

const signInForm = z.object({
  email: z.string(),
  name: z.string().default(''),
  verified: z.stringbool().default(false),
  managed: z.stringbool().default(false),
  subject: z.string().optional(),
  cancel: z.stringbool().default(false),
});

/** What an authorisation code stands for, until it is exchanged. */
export interface Grant {
  request: z.infer<typeof authorisationRequest>;
  person: z.infer<typeof signInForm>;
}

const form = html`<form method="post">
  <label for="email">Email</label>
  <input id="email" name="email" type="email" required />
  <label for="name">Name (optional)</label>
  <input id="name" name="name" />
  <label><input name="verified" type="checkbox" checked /> This address is verified</label>
  <label><input name="managed" type="checkbox" checked /> The provider runs its domain</label>
  <button>Sign in</button>
  <button name="cancel" value="true" formnovalidate>Cancel</button>
</form>`;

function refuse(reply: FastifyReply, error: z.ZodError): FastifyReply {
  const names = error.issues.map(({ path }) => path.join('.')).join(', ');
  const body = html`<p role="alert">Missing or wrong: ${names}.</p>`;
  return sendPage(reply.code(400), { title: 'This sign-in cannot go on', notice, body });
}

export function addSignInPage(app: FastifyInstance, grants: Map<string, Grant>): void {
  app.get('/authorize', ({ query }, reply) => {
    const { error } = authorisationRequest.safeParse(query);
    return error ? refuse(reply, error) : sendPage(reply, { title: 'Sign in', notice, body: form });
  });

  app.post('/authorize', ({ query, body }, reply) => {
    const request = authorisationRequest.safeParse(query);
    if (!request.success) return refuse(reply, request.error);
    const person = signInForm.safeParse(body);
    if (!person.success) return refuse(reply, person.error);

    const callback = new URL(request.data.redirect_uri);
    if (person.data.cancel) {
      callback.searchParams.set('error', 'access_denied');
    } else {
      const code = randomUUID();
      grants.set(code, { request: request.data, person: person.data });
      callback.searchParams.set('code', code);
    }
    if (request.data.state) callback.searchParams.set('state', request.data.state);
    return reply.redirect(callback.href, 303);
  });
}
