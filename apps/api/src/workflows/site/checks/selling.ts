import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { t } from '@pallu/messages';
import { DAY, formatDateTime, MINUTE } from '@pallu/rules';
import type { Shop } from '../../../context';
import { copyPicturesJob } from '../../../modules/imports/products';
import { readHostState, setHostState, type Finding } from '../../../modules/site/host';
import { codeOf, DatabaseHeldError } from '../../../platform/db';
import { messageOf, ShopError } from '../../../platform/errors';
import { newId, sha256 } from '../../../platform/ids';
import { findStuckJob } from '../../../platform/jobs';
import { finding } from './finding';

const IN_A_ROW = 3;
/** Enough for a restore, or for the database to start again. */
const PAUSE = 2 * MINUTE;
/** SQLite's, the system's and PostgreSQL's, apart from its class for bad values. */
const MACHINE_FAULT = /^(SQLITE_\w+|E[A-Z]+|(?!22)[\dA-Z]{5})$/;

interface FailedSale {
  at: number;
  /** Failures that share it count as one. */
  source: string;
  code: string;
}

function latestOf(sales: FailedSale[]): FailedSale[] {
  const inOrder = sales.toSorted((left, right) => right.at - left.at);
  return inOrder
    .filter((sale) => inOrder.find(({ source }) => source === sale.source) === sale)
    .slice(0, IN_A_ROW);
}

/** Failed sales are kept in the database and in a file, since either may be what is broken. */
export class SalesCheck {
  #failed: FailedSale[] = [];
  #isShared = true;
  #wroteAt = 0;

  /** False for a refusal, which is all that a shopper's input should be able to cause. */
  note(error: Error, network: string, at: number): boolean {
    if (error instanceof ShopError || error instanceof DatabaseHeldError || 'statusCode' in error)
      return false;
    const code = codeOf(error) || error.name;
    // An input that crashes the program must not let one stranger raise the alarm.
    const source = MACHINE_FAULT.test(code) ? newId() : sha256(network).slice(0, 3);
    this.#failed = latestOf([{ at, source, code }, ...this.#failed]);
    this.#isShared = false;
    return true;
  }

  async #compareNotes({ db, config }: Shop): Promise<void> {
    const file = join(config.dataDir, 'failed-sales.json');
    const copies = await Promise.all(
      [readHostState(db, 'failed-sales').then((row) => row?.value), readFile(file, 'utf8')].map(
        (copy) => copy.then((text) => JSON.parse(text ?? '[]') as FailedSale[]).catch(() => []),
      ),
    );
    this.#failed = latestOf([...this.#failed, ...copies.flat()]);
    if (this.#isShared) return;
    this.#isShared = true;
    const text = JSON.stringify(this.#failed);
    await Promise.allSettled([
      writeFile(file, text),
      db.transact((tx) => setHostState(tx, 'failed-sales', text)),
    ]);
  }

  async check(shop: Shop): Promise<Finding> {
    const { db, clock } = shop;
    const [name, now] = [t('Sales'), clock.now()];
    try {
      await db.transact((tx) => setHostState(tx, 'write-tried'));
      this.#wroteAt = now;
    } catch (error) {
      const detail = t('The database saves nothing: {reason}', { reason: messageOf(error) });
      if (now - this.#wroteAt > PAUSE)
        return finding(name, 'failed', detail, t('See the log for the cause.'));
    }
    await this.#compareNotes(shop);
    const [last, first] = [this.#failed[0], this.#failed[IN_A_ROW - 1]];
    const well = finding(name, 'ok', t('No orders are failing.'));
    if (!last || !first || now - last.at > DAY) return well;
    const since = db.selectFrom('orders').select('id').where('createdAt', '>', first.at).limit(1);
    if (await since.executeTakeFirst().catch(() => undefined)) return well;
    return finding(
      name,
      'failed',
      t('Orders are failing with {code}, most recently on {date}.', {
        code: last.code,
        date: formatDateTime(last.at),
      }),
      t('See the log for the cause. This clears when an order goes through.'),
    );
  }
}

export async function checkJobs({ db, clock }: Shop): Promise<Finding> {
  const name = t('Background work');
  // A dead link in an imported file is no fault of the server's.
  const stuck = await findStuckJob(db, clock.now(), copyPicturesJob);
  if (!stuck) return finding(name, 'ok', t('Nothing is stuck.'));
  const detail = t('The job {kind} is stuck.', { kind: stuck.kind });
  return finding(name, 'failed', detail, stuck.lastError?.slice(0, 300) ?? t('Restart the shop.'));
}
