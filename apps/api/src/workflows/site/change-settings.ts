import type { Shop } from '../../context';
import { checkWording } from '../../modules/messages';
import { getUser } from '../../modules/people/accounts';
import { recordActivity } from '../../modules/people/activity';
import { toPublicUrl, toStoredUrl } from '../../modules/site/media';
import {
  changeSettings,
  readSettings,
  settingsChangesSchema,
  type Settings,
  type SettingsChanges,
} from '../../modules/site/settings';
import { mergeEdit, type Edit } from '../../platform/edits';
import { recordEvent } from '../messages/record-event';
import { syncTemplatesSoon } from '../messages/whatsapp-account';

const LONGEST_SHOWN = 80;
const MEDIA = ['logo', 'promoVideo'] as const;

export function withPublicUrls(settings: Settings, apiUrl: string): Settings {
  const shop = { ...settings.shop };
  for (const field of MEDIA) shop[field] = toPublicUrl(shop[field], apiUrl);
  return { ...settings, shop };
}

/** "payments.codLimit" as "payments, cod limit". */
function wordSetting(section: string, name: string): string {
  return `${section}, ${name}`
    .replace(/[A-Z]+/g, (letters) => ` ${letters}`)
    .toLowerCase()
    .replace(/\b(upi|cod|gstin)\b/g, (word) => word.toUpperCase());
}

function wordValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.map(wordValue).join(', ') || 'nothing';
  return value === null || value === '' ? 'nothing' : JSON.stringify(value);
}

function differences(before: Settings, after: Settings): string[] {
  return Object.entries(after).flatMap(([section, values]) =>
    Object.entries<unknown>(values).flatMap(([name, value]) => {
      const was = wordValue((before[section as keyof Settings] as Record<string, unknown>)[name]);
      const is = wordValue(value);
      if (was === is) return [];
      const fits = Math.max(was.length, is.length) <= LONGEST_SHOWN;
      return `Changed ${wordSetting(section, name)}${fits ? ` from ${was} to ${is}` : ''}`;
    }),
  );
}

/** The owner is told of a new UPI address, since it decides where shoppers' money goes. */
export function changeShopSettings(
  shop: Shop,
  actorId: string,
  edit: Edit<SettingsChanges>,
): Promise<Settings> {
  const { apiUrl } = shop.config;
  return shop.db.transact(async (tx) => {
    await tx.lock('settings');
    const before = await readSettings(tx);
    const changes = mergeEdit(settingsChangesSchema, edit, withPublicUrls(before, apiUrl));
    for (const field of MEDIA)
      if (changes.shop?.[field]) changes.shop[field] = toStoredUrl(changes.shop[field], apiUrl);
    checkWording(changes.messages?.wording ?? {});
    const after = await changeSettings(tx, changes);
    if (after.languages.join() !== before.languages.join()) await syncTemplatesSoon(tx);
    await recordActivity(tx, actorId, 'setting', differences(before, after));
    const [was, is] = [before.payments.upiAddress, after.payments.upiAddress];
    if (was !== is) {
      const { name, email } = await getUser(tx, actorId);
      await recordEvent(shop, tx, {
        type: 'upi-address-changed',
        by: `${name} (${email})`,
        before: was,
        after: is,
      });
    }
    return after;
  });
}
