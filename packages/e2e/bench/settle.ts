import pg from 'pg';

/** What PostgreSQL would otherwise do by itself, in the middle of the measuring. */
export async function settle(databaseUrl: string): Promise<void> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  for (const command of ['vacuum analyze', 'checkpoint']) await client.query(command);
  await client.end();
}
