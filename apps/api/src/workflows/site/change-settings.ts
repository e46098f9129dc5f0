import { isDeepStrictEqual } from 'node:util';
import { msg, type Phrase, together, type Words } from '@pallu/messages';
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

function wordValue(value: unknown): Words {
  if (typeof value === 'boolean') return value ? msg('on') : msg('off');
  if (Array.isArray(value) && value.length > 0) return together(value.map(wordValue), ', ');
  const isEmpty = value === null || value === '' || Array.isArray(value);
  return isEmpty ? msg('nothing') : JSON.stringify(value);
}

/** Each setting under its name. A list, such as the languages, is one setting. */
function byName(settings: Settings): Map<string, unknown> {
  return new Map(
    Object.entries(settings).flatMap(([section, values]): [string, unknown][] =>
      Array.isArray(values)
        ? [[section, values]]
        : Object.entries<unknown>(values).map(([name, value]) => [
            wordSetting(section, name),
            value,
          ]),
    ),
  );
}

function differences(before: Settings, after: Settings): Phrase[] {
  const earlier = byName(before);
  return [...byName(after)].flatMap(([setting, value]) => {
    const was = earlier.get(setting);
    if (isDeepStrictEqual(was, value)) return [];
    return [was, value].every((each) => JSON.stringify(each ?? '').length <= LONGEST_SHOWN)
      ? msg('Changed {setting} from {before} to {after}', {
          setting,
          before: wordValue(was),
          after: wordValue(value),
        })
      : msg('Changed {setting}', { setting });
  });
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
