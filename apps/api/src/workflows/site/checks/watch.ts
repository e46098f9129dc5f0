import { ENGLISH } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import { MINUTE } from '@pallu/rules';
import type { Shop } from '../../../context';
import { TROUBLES, type Finding, type Trouble } from '../../../modules/site/host';
import { Alarm } from './alarm';
import { checkBackups, checkDisk } from './machine';
import { checkJobs, SalesCheck } from './selling';

/** A trouble that comes back sooner than this is the same spell. */
const CALM = 10 * MINUTE;
const HEARTBEAT_TIMEOUT = 8000;

/** Looks for the troubles that stop a shop. It is no job, since jobs are among the things that it watches. */
export class Watch {
  /** As of the last look. */
  troubles: Trouble[] = [];
  readonly #shop: () => Shop;
  readonly #sales = new SalesCheck();
  readonly #wellSince = new Map<Trouble, number>();
  #alarm: Alarm | undefined;
  #timer: NodeJS.Timeout | undefined;
  #looking: Promise<void> = Promise.resolve();
  #waiting: Promise<void> | undefined;

  constructor(shop: () => Shop) {
    this.#shop = shop;
  }

  /** The one list, which the doctor shows too. */
  check(trouble: Trouble): Promise<Finding> {
    const sales = (shop: Shop): Promise<Finding> => this.#sales.check(shop);
    const checks = { sales, jobs: checkJobs, disk: checkDisk, backups: checkBackups };
    return checks[trouble](this.#shop());
  }

  /** The first look comes after a minute, so that what waited while the shop was stopped is done by then. */
  async start(): Promise<void> {
    await this.#prepareAlarm();
    this.#timer = setInterval(() => void this.look(), MINUTE);
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.#looking;
  }

  noteFailedSale(error: Error, network: string): void {
    const isFault = this.#sales.note(error, network, this.#shop().clock.now());
    if (isFault && !this.troubles.includes('sales')) void this.look();
  }

  /** One at a time, and all who ask meanwhile share the next. */
  look(): Promise<void> {
    this.#waiting ??= this.#looking
      .then(() => {
        this.#waiting = undefined;
        return inLanguage(ENGLISH, () => this.#look());
      })
      .catch((error: unknown) => this.#shop().log.warn({ err: error }, 'Could not check the shop'));
    return (this.#looking = this.#waiting);
  }

  async #prepareAlarm(): Promise<Alarm> {
    this.#alarm ??= new Alarm(this.#shop());
    await this.#alarm.prepare().catch(() => undefined);
    return this.#alarm;
  }

  async #look(): Promise<void> {
    const { clock, config } = this.#shop();
    const found = new Map<Trouble, Finding | undefined>();
    for (const trouble of TROUBLES)
      found.set(trouble, await this.check(trouble).catch(() => undefined));
    this.troubles = TROUBLES.filter((trouble) => found.get(trouble)?.state === 'failed');

    const alarm = await this.#prepareAlarm();
    for (const [trouble, finding] of found) {
      // A check that could not be made neither begins a spell nor ends one.
      if (!finding || finding.state === 'failed') this.#wellSince.delete(trouble);
      else if (!this.#wellSince.has(trouble)) this.#wellSince.set(trouble, clock.now());
      if (finding?.state === 'failed')
        await alarm.raise(trouble, `${finding.detail}\n${finding.advice}`);
      if (clock.now() - (this.#wellSince.get(trouble) ?? Infinity) >= CALM)
        await alarm.forget(trouble);
    }
    if (!config.heartbeatUrl || this.#wellSince.size < TROUBLES.length) return;
    const signal = AbortSignal.timeout(HEARTBEAT_TIMEOUT);
    await (await fetch(config.heartbeatUrl, { signal })).body?.cancel();
  }
}
