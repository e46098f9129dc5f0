import { currentLanguage, ENGLISH, msg } from '@pallu/messages';
import { findState } from '@pallu/rules';
import {
  fromJson,
  holdsNoPersonalData,
  toJson,
  type Json,
  type Reader,
  type Tx,
} from '../../../platform/db';
import { invalid } from '../../../platform/errors';
import { codRefusalFor, type CodCase } from './cod';
import { DEFAULT_SETTINGS } from './defaults';
import type { PaymentMethod, Settings, SettingsChanges } from './schemas';

declare module '../../../platform/db/tables' {
  interface Tables {
    settings: { id: 1; record: Json<SettingsChanges> };
  }
}
holdsNoPersonalData('settings');

export const SETTINGS_CHANGED = 'settings';

function merge({ languages, ...base }: Settings, changes: SettingsChanges): Settings {
  const sections = Object.entries(base).map(([name, section]) => [
    name,
    { ...section, ...changes[name as keyof typeof base] },
  ]);
  return Object.fromEntries([
    ...sections,
    ['languages', changes.languages ?? languages],
  ]) as Settings;
}

function checkAsAWhole({ tax, legal, payments }: Settings): void {
  if (tax.mode === 'gst' && !legal.gstin) {
    throw invalid(
      'legal.gstin',
      msg('Only a registered seller may collect GST. Please add your GSTIN.'),
    );
  }
  if (tax.mode === 'gst' && findState(legal.state)?.code !== legal.gstin.slice(0, 2)) {
    throw invalid('legal.state', msg('Please choose the state in which your GSTIN is registered.'));
  }
  if (payments.upi && !payments.upiAddress) {
    throw invalid('payments.upiAddress', msg('Please add your UPI address to take UPI payments.'));
  }
}

export async function readSettings(db: Reader): Promise<Settings> {
  const row = await db.selectFrom('settings').select('record').executeTakeFirst();
  return row ? merge(DEFAULT_SETTINGS, fromJson(row.record)) : DEFAULT_SETTINGS;
}

/** Changes the given fields and keeps the others. */
export async function changeSettings(tx: Tx, changes: SettingsChanges): Promise<Settings> {
  await tx.lock('settings');
  const settings = merge(await readSettings(tx), changes);
  checkAsAWhole(settings);
  const record = toJson<SettingsChanges>(settings);
  await tx
    .insertInto('settings')
    .values({ id: 1, record })
    .onConflict((row) => row.column('id').doUpdateSet({ record }))
    .execute();
  tx.markChanged(SETTINGS_CHANGED, ['record']);
  return settings;
}

export function offeredPaymentMethods(
  { payments }: Settings,
  hasGateway: boolean,
): PaymentMethod[] {
  const methods: PaymentMethod[] = hasGateway ? ['razorpay', 'upi', 'cod'] : ['upi', 'cod'];
  return methods.filter((method) => payments[method]);
}

/** The ways in which a total, in paise and before any cash-on-delivery fee, can be paid. */
export function paymentMethodsFor(
  settings: Settings,
  hasGateway: boolean,
  total: number,
  to?: CodCase['to'],
): PaymentMethod[] {
  return offeredPaymentMethods(settings, hasGateway).filter(
    (method) => method !== 'cod' || !codRefusalFor(settings, { total, to }),
  );
}

/** What to keep as a shopper's `locale`: the language that she wants if it is offered. Empty if English alone is. */
export function localeFor({ languages }: Settings, wanted: string = currentLanguage()): string {
  if (languages.join() === ENGLISH) return '';
  return languages.includes(wanted) ? wanted : (languages[0] ?? '');
}
