import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ENGLISH } from '@pallu/messages';
import { paperAccentOf } from '@pallu/rules';
import type { Shop } from '../../../context';
import {
  isWorthResending,
  renderMail,
  staffsWords,
  type ShopEvent,
} from '../../../modules/messages';
import { listStaff } from '../../../modules/people/accounts';
import { forgetTold, markTold, type Trouble } from '../../../modules/site/host';
import { readLook } from '../../../modules/site/look';
import { readSettings } from '../../../modules/site/settings';
import { codeOf } from '../../../platform/db';
import { sha256 } from '../../../platform/ids';
import { senderOf } from '../../messages/deliver-mail';
import { recordEvent } from '../../messages/record-event';

interface Addresses {
  from: { name: string; address: string };
  accent: string;
  /** Each reader's language, by email. */
  readers: Map<string, string>;
}

/**
 * Tells the owner and the host of a trouble, once. Its mail skips the outbox, which needs the database and
 * the jobs. Who has been told is kept in the database for other machines, in empty files for when the
 * database is down, and in memory for when the disk is too.
 */
export class Alarm {
  readonly #shop: Shop;
  readonly #folder: string;
  readonly #told = new Set<string>();
  #addresses: Addresses | undefined;

  constructor(shop: Shop) {
    this.#shop = shop;
    this.#folder = join(shop.config.dataDir, 'told');
  }

  /** Reads what a mail needs, while it can be read. */
  async prepare(): Promise<void> {
    const { db, config } = this.#shop;
    const [settings, look] = [await readSettings(db), await readLook(db)];
    const readers = new Map(config.hostEmail ? [[config.hostEmail.toLowerCase(), ENGLISH]] : []);
    for (const { role, email, locale } of await listStaff(db))
      if (role === 'superadmin' && email) readers.set(email, locale);
    const from = { name: settings.shop.name, address: senderOf(config, settings) };
    this.#addresses = { from, readers, accent: paperAccentOf(look.theme, look.accent) };
  }

  async #claim(mark: string): Promise<boolean> {
    if (this.#told.has(mark)) return false;
    const isFirstHere = await mkdir(this.#folder, { recursive: true })
      .then(() => writeFile(join(this.#folder, mark), '', { flag: 'wx' }))
      .then(
        () => true,
        (error: unknown) => codeOf(error) !== 'EEXIST',
      );
    if (!isFirstHere) return false;
    this.#told.add(mark);
    return this.#shop.db.transact((tx) => markTold(tx, mark)).catch(() => true);
  }

  /** Lets a trouble be told again: to everybody, or to the one whose mark is given. */
  async forget(start: string): Promise<void> {
    const files = await readdir(this.#folder).catch(() => []);
    for (const mark of [...this.#told, ...files].filter((each) => each.startsWith(start))) {
      this.#told.delete(mark);
      await rm(join(this.#folder, mark), { force: true });
    }
    await forgetTold(this.#shop.db, start).catch(() => undefined);
  }

  async raise(trouble: Trouble, report: string): Promise<void> {
    const shop = this.#shop;
    const { db, config, log, mailer } = shop;
    const event: ShopEvent = { type: 'shop-in-trouble', trouble, report };
    if (await this.#claim(`${trouble}-push`)) {
      log.error({ trouble, report }, 'The shop is in trouble');
      await db.transact((tx) => recordEvent(shop, tx, event)).catch(() => undefined);
    }
    if (!mailer || !this.#addresses) return;
    const { from, readers, accent } = this.#addresses;
    for (const [to, language] of readers) {
      const mark = `${trouble}-${sha256(to).slice(0, 8)}`;
      if (!(await this.#claim(mark))) continue;
      const words = staffsWords(event, language, config);
      const body = renderMail(words, from.name, { accent, logoUrl: '' });
      await mailer.send({ from, to, subject: words.subject, ...body }).catch((error: unknown) => {
        log.warn({ err: error }, 'A mail was not sent');
        return isWorthResending(error) ? this.forget(mark) : undefined;
      });
    }
  }
}
