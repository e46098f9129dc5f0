import { sql } from 'kysely';
import type { Migration, Tx } from '../src/platform/db';

interface MailJob {
  id: string;
  payload: string;
  attempts: number;
  lastError: string | null;
  failedAt: number | null;
  createdAt: number;
}

async function moveMail(tx: Tx, job: MailJob): Promise<void> {
  const { id, attempts, lastError, failedAt, createdAt } = job;
  const { to, messageId, ...words } = JSON.parse(job.payload) as {
    to: string;
    subject: string;
    messageId?: string;
  };
  // Version 1 kept no messages, nor what a mail was about.
  if (!messageId)
    await sql`
      insert into messages
        (id, event, hearer, channel, recipient, name, subject, fallback_email, status, reason, created_at)
      values (${id}, 'earlier-mail', 'shopper', 'mail', ${to}, '', ${words.subject}, '', 'queued', '', ${createdAt})
    `.execute(tx);
  const own = messageId ?? id;
  const { numAffectedRows } = await sql`
    update messages set
      mail = ${JSON.stringify(words)},
      attempts = ${attempts},
      status = ${lastError === null ? 'queued' : 'failed'},
      reason = ${lastError ?? ''}
    where id = ${own} and status in ('queued', 'failed')`.execute(tx);
  if (!numAffectedRows || failedAt !== null)
    await sql`delete from jobs where id = ${id}`.execute(tx);
  else
    await sql`
      update jobs set
        payload = ${JSON.stringify({ messageId: own })},
        dedupe_key = ${`send-mail:${own}`},
        attempts = 0,
        last_error = null
      where id = ${id}`.execute(tx);
}

export const unsentMail: Migration = {
  name: '039-unsent-mail',
  sql: `
    -- A mail's words, until it has gone.
    alter table messages add column mail text;
    alter table messages add column attempts integer not null default 0;
    create index messages_unsent on messages (id) where mail is not null;
  `,
  async fill(tx) {
    const { rows } = await sql<MailJob>`select * from jobs where kind = 'send-mail'`.execute(tx);
    for (const job of rows) await moveMail(tx, job);
  },
};
