import pg from 'pg';
import { newId } from '../platform/ids';

const SERVER_URL = process.env.TEST_DATABASE_URL;

export const ON_POSTGRES = Boolean(SERVER_URL);

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty PostgreSQL database in the pass that has one. In the other, `url` is unset: SQLite. */
export async function scratchDatabase(): Promise<{ url?: string; drop(): Promise<void> }> {
  if (!SERVER_URL) return { drop: () => Promise.resolve() };
  const name = `pallu_test_${newId()}`;
  await administer(`create database ${name}`);
  const url = Object.assign(new URL(SERVER_URL), { pathname: `/${name}` }).href;
  return { url, drop: () => administer(`drop database ${name} with (force)`) };
}
