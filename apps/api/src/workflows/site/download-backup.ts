import { msg } from '@pallu/messages';
import { MINUTE } from '@pallu/rules';
import type { Shop } from '../../context';
import { openArchive, type Archive } from '../../maintenance/archive';
import { recordActivity } from '../../modules/people/activity';
import { clearHostState, readHostState, setHostState } from '../../modules/site/host';
import { notFound } from '../../platform/errors';
import { newToken, sameSecret, sha256 } from '../../platform/ids';

const TICKET_LIFE = 2 * MINUTE;

/** A browser saves a large file straight to its disk only from a link, which can carry no password. */
export async function issueBackupTicket({ db }: Shop, actorId: string): Promise<string> {
  const ticket = newToken();
  await db.transact((tx) => setHostState(tx, 'backup-ticket', `${sha256(ticket)} ${actorId}`));
  return ticket;
}

/** A ticket works once. */
export async function downloadBackup({ db, config }: Shop, ticket: string): Promise<Archive> {
  await db.transact(async (tx) => {
    await tx.lock('backup-ticket');
    const { value = '', setAt = 0 } = (await readHostState(tx, 'backup-ticket')) ?? {};
    const [hash = '', actorId = ''] = value.split(' ');
    if (tx.now - setAt > TICKET_LIFE || !sameSecret(sha256(ticket), hash))
      throw notFound(msg('This link has expired. Please download the backup again.'));
    await clearHostState(tx, 'backup-ticket');
    await recordActivity(tx, actorId, 'setting', msg('Downloaded a backup'));
  });
  return openArchive(db, config, () => db.transact((tx) => setHostState(tx, 'downloaded-backup')));
}
