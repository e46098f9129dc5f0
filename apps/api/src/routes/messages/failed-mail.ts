import { msg, t } from '@pallu/messages';
import { z } from 'zod';
import type { Shop } from '../../context';
import { dropMail, listFailedMail, MAIL_ATTEMPTS, retryMail } from '../../modules/messages';
import { toIsoTime } from '../../platform/clock';
import { notFound } from '../../platform/errors';
import { idParams, messageSchema, internal, timeSchema, type Api } from '../../platform/http';

// Never the text: it may hold an OTP or a link that signs someone in.
const failedMailSchema = z
  .object({
    _id: z.string(),
    to: z.string(),
    subject: z.string(),
    error: z.string(),
    attempts: z.number(),
    givenUp: z.boolean().describe('False while it is still being retried'),
    createdAt: timeSchema,
  })
  .meta({ id: 'FailedMail' });

const one = { params: idParams, response: { 200: messageSchema } };
const GONE = msg('This mail has been sent or removed.');

export function failedMailRoutes(app: Api, { db }: Shop): void {
  app.get(
    '/api/failed-mail',
    internal('settings', 'listFailedMail', 'The latest 100 mails that could not be sent', {
      response: { 200: z.array(failedMailSchema) },
    }),
    async () =>
      (await listFailedMail(db, 100)).map(
        ({ id, recipient, subject, reason, attempts, createdAt }) => ({
          _id: id,
          to: recipient,
          subject,
          error: reason,
          attempts,
          givenUp: attempts >= MAIL_ATTEMPTS,
          createdAt: toIsoTime(createdAt),
        }),
      ),
  );

  app.post(
    '/api/failed-mail/:id/retry',
    internal('settings', 'retryMail', 'Tries a mail again now', one),
    async ({ params }) => {
      if (!(await db.transact((tx) => retryMail(tx, params.id)))) throw notFound(GONE);
      return { message: t('Sending it again') };
    },
  );

  app.delete(
    '/api/failed-mail/:id',
    internal('settings', 'dropMail', 'Gives a mail up', one),
    async ({ params }) => {
      if (!(await db.transact((tx) => dropMail(tx, params.id)))) throw notFound(GONE);
      return { message: t('Mail removed') };
    },
  );
}
