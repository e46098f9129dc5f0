import type { Shop } from '../../context';
import { backUpDaily } from '../../maintenance/backup';
import { queueMail } from '../../modules/people/notices';
import { sellerEmail } from '../people/seller-email';

const MOST_NAMED = 20;

/** Nobody watches this backup, so what it lacks is told while older ones may still have it. */
export async function backUpAndReport({ db, config, log, mailer }: Shop): Promise<void> {
  const { lacking } = await backUpDaily(db, config);
  if (lacking.length === 0) return;
  log.error({ lacking }, 'Pictures in use are missing or damaged, and are not in the backup');
  await db.transact(async (tx) =>
    queueMail(tx, mailer, {
      to: await sellerEmail(tx),
      subject: 'Some of your pictures are missing',
      paragraphs: [
        `Last night's backup found ${lacking.length} of the shop's pictures missing or damaged. Upload them again, or ask whoever runs your server to copy them from an earlier backup.`,
        lacking.slice(0, MOST_NAMED).join('\n'),
      ],
    }),
  );
}
