import { isDeepStrictEqual } from 'node:util';
import { msg, say, t } from '@pallu/messages';
import { ConfigError } from '../../config';
import type { Shop } from '../../context';
import { clearTrouble, staffsWords, type ShopEvent } from '../../modules/messages';
import { hasLiveLinks, reconcileLinkJob } from '../../modules/payments';
import { getUser, listStaff } from '../../modules/people/accounts';
import { recordActivity } from '../../modules/people/activity';
import { allowSignIn, trackParcelsJob, type SignInGuard } from '../../modules/shipping';
import {
  CONNECTIONS,
  readValues,
  replaceConnection,
  type Connection,
  type ConnectionName,
  type Values,
} from '../../modules/site/connections';
import { clearHostState } from '../../modules/site/host';
import type { Tx } from '../../platform/db';
import { conflict, invalid, messageOf } from '../../platform/errors';
import { enqueue, hasten } from '../../platform/jobs';
import { sendMail } from '../messages/deliver-mail';
import { scheduleNotices } from '../messages/notice-jobs';
import { recordEvent } from '../messages/record-event';
import { offsiteBackupJob } from './back-up-offsite';
import { tryConnection } from './checks';

interface Change {
  name: ConnectionName;
  version: string;
  /** Without them, it is removed. */
  values?: Values;
}

export function presentConnection(shop: Shop, name: ConnectionName, sessionId: string): Connection {
  const { config, connector, sealer } = shop;
  const { title, whereToFind, fields, whatToCopy, webhook } = CONNECTIONS[name];
  const { state, version, values } = connector.describe(name);
  return {
    name,
    title: say(title),
    state,
    version,
    whereToFind: say(whereToFind),
    fields: Object.entries(state === 'host' ? {} : fields).map(
      ([field, { label, kind, usual }]) => {
        const [isMadeUp, isHosts] = [kind === 'made-up', field in config.environment];
        const plain = kind === 'plain' ? (values?.[field] ?? usual) : undefined;
        // It stays the same for this sign-in, so it outlasts a reload while she pastes it elsewhere.
        const value =
          isMadeUp && !isHosts ? sealer.makeUp(`${field}:${version}:${sessionId}`) : (plain ?? '');
        return { name: field, label: say(label), value, isMadeUp, isHosts };
      },
    ),
    whatToCopy: whatToCopy ? say(whatToCopy) : '',
    webhookUrl: webhook && `${config.apiUrl}/api/webhooks/${webhook}`,
  };
}

/** At each start too. These jobs schedule themselves again while their service is there. */
export async function scheduleConnected(shop: Shop, tx: Tx): Promise<void> {
  await scheduleNotices(shop, tx);
  if (shop.courier) await enqueue(tx, trackParcelsJob, {}, { dedupeKey: 'recurring' });
  if (shop.config.offsite) await enqueue(tx, offsiteBackupJob, null, { dedupeKey: 'recurring' });
  await hasten(tx, offsiteBackupJob);
}

/** What was known of the last account says nothing of this one. */
const START_AFRESH: Partial<Record<ConnectionName, (tx: Tx) => Promise<unknown>>> = {
  razorpay: (tx) => hasten(tx, reconcileLinkJob),
  whatsapp: clearTrouble,
  shiprocket: allowSignIn,
  backups: (tx) => clearHostState(tx, 'offsite-backup', 'offsite-failing'),
};

/** A wrong password in the form must not stop the account that works. */
const ON_TRIAL: SignInGuard = {
  wasRefused: () => Promise.resolve(false),
  refuse: () =>
    Promise.reject(
      new Error(
        t('Shiprocket refused this email and password. Many wrong tries lock the account.'),
      ),
    ),
};

/** Gives what the service said. */
async function tryFirst(shop: Shop, name: ConnectionName, values: Values): Promise<string> {
  if (
    values.RAZORPAY_KEY_ID?.startsWith('rzp_test_') &&
    (shop.connector.hasLiveKeys(shop.config) || (await hasLiveLinks(shop.db, shop.clock.now())))
  )
    throw invalid(
      'values.RAZORPAY_KEY_ID',
      msg('This is a test key, and your shop takes real money. Please use a live key.'),
    );
  try {
    const trial = { ...shop, ...shop.connector.preview({ [name]: values }, ON_TRIAL) };
    const { state, detail, advice } = await tryConnection(trial, name);
    if (state !== 'failed') return `${detail} ${advice}`;
    const reason = `${advice} ${detail}`;
    throw conflict('not_connected', msg('Nothing was saved. {reason}', { reason }));
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    throw invalid('values', msg('This is missing or not right. Please copy it again.'));
  }
}

/** Whoever controls the new mail server could keep the news from her. */
async function tellByOldMail(before: Shop, event: ShopEvent): Promise<void> {
  for (const { role, email, locale } of await listStaff(before.db))
    if (role === 'superadmin' && email)
      await sendMail(before, email, staffsWords(event, locale, before.config)).catch(
        (error: unknown) =>
          before.log.warn({ reason: messageOf(error) }, 'The old mail server took no notice'),
      );
}

/** Saves only what its service has just accepted. */
export async function changeConnection(
  shop: Shop,
  actorId: string,
  { name, version, values: typed }: Change,
): Promise<string> {
  const { db, connector, sealer } = shop;
  const { title, webhook } = CONNECTIONS[name];
  if (connector.describe(name).state === 'host')
    throw conflict(
      'set_by_host',
      msg('Whoever runs your server has set this. Ask them to change it.'),
    );
  const values = typed && readValues(name, typed, shop.config.environment);
  const done = values ? t('Connected.') : t('Removed');
  // As after a double tap, or an answer that was lost.
  const isSo = (): boolean => {
    const now = connector.describe(name);
    return now.state !== 'lost' && isDeepStrictEqual(now.values, values);
  };
  if (isSo()) return done;
  const said = values ? await tryFirst(shop, name, values) : '';

  const [before, after] = [{ ...shop }, { ...shop, ...connector.preview({ [name]: values }) }];
  const actor = await getUser(db, actorId);
  const by = `${actor.name} (${actor.email || actor.phone})`;
  const event = { type: 'connection-changed', by, service: title, isRemoved: !values } as const;
  const isSaved = await db.transact(async (tx) => {
    if (!(await replaceConnection(tx, sealer, { name, version, values }))) return false;
    await START_AFRESH[name]?.(tx);
    if (webhook) await clearHostState(tx, `${webhook}-webhook`, `${webhook}-webhook-refused`);
    await scheduleConnected(after, tx);
    const what = values
      ? msg('Connected {service}', { service: title })
      : msg('Disconnected {service}', { service: title });
    await recordActivity(tx, actorId, 'setting', what);
    await recordEvent(after, tx, event);
    return true;
  });
  await connector.follow(shop);
  if (!isSaved && !isSo())
    throw conflict(
      'connection_changed',
      msg('This was changed somewhere else. Please close it and look again.'),
    );
  if (isSaved && name === 'mail' && before.mailer) await tellByOldMail(before, event);
  return `${done} ${said}`.trim();
}
