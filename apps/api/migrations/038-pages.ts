import { sql } from 'kysely';
import type { Migration } from '../src/platform/db';

const TITLES = {
  about: 'About Us',
  shipping: 'Shipping Policy',
  returns: 'Returns and Refunds',
  terms: 'Terms and Conditions',
  privacy: 'Privacy Policy',
};

/** Moves the settings' five pages into every look, so that neither a draft nor an earlier one lacks them. */
export const pages: Migration = {
  name: '038-pages',
  sql: [],
  async fill(tx) {
    const [row] = (await sql<{ record: string }>`select record from settings`.execute(tx)).rows;
    const { pages: texts, ...settings } = JSON.parse(row?.record ?? '{}') as {
      pages?: Record<string, string>;
    };
    if (!texts) return;
    const moved = Object.entries(TITLES).map(([name, title]) => ({
      slug: `_${name}`,
      title,
      blocks: [{ type: 'text', text: texts[name] ?? '', url: '' }],
    }));
    await sql`update settings set record = ${JSON.stringify(settings)}`.execute(tx);
    await sql`insert into looks (version, record, published_at) select 0, '{}', ${sql.lit(tx.now)}
      where not exists (select 1 from looks where published_at is not null)`.execute(tx);
    const { rows } = await sql<{
      version: number;
      record: string;
    }>`select version, record from looks`.execute(tx);
    for (const { version, record } of rows) {
      const look = JSON.parse(record) as { pages?: object[] };
      const whole = JSON.stringify({ ...look, pages: [...(look.pages ?? []), ...moved] });
      await sql`update looks set record = ${whole} where version = ${version}`.execute(tx);
    }
  },
};
