import { ENGLISH, msg } from '@pallu/messages';
import { DAY, dayOf, MINUTE, toPaise, toRupees } from '@pallu/rules';
import type { Shop } from '../../context';
import {
  addBroadcast,
  approvedLanguage,
  chatText,
  forShopper,
  getBroadcast,
  recipientsOf,
  shoppersWords,
  toldOf,
  type Addressee,
  type BroadcastChannel,
  type BroadcastList,
  type BroadcastPlan,
  type BroadcastPreview,
  type BroadcastRow,
  type NewBroadcast,
} from '../../modules/messages';
import { localeFor, readSettings, type Settings } from '../../modules/site/settings';
import { toJson, type Reader } from '../../platform/db';
import { conflict, invalid } from '../../platform/errors';
import type { RequestKey } from '../../platform/idempotency';
import { newId } from '../../platform/ids';
import { nationalDigits } from '../../platform/phones';
import { broadcastCap, SUBJECT_GONE } from '../messages/broadcast-gate';
import { readNews } from '../messages/broadcast-subjects';
import { broadcastEvent, type Broadcasting } from '../messages/send-broadcast';
import { readAudience } from './broadcast-audience';

/** Nobody is told of one subject twice within this, so a second tab or helper repeats nothing. */
const BETWEEN_REPEATS = 3 * DAY;
const FURTHEST = 60 * DAY;
/** A form takes a while to fill in, and a phone's clock may be behind. */
const GRACE = 10 * MINUTE;
/** As many as one of WhatsApp's own lists holds. */
const PEOPLE_SHOWN = 256;

export async function openChannels(shop: Shop, settings: Settings): Promise<BroadcastChannel[]> {
  const hasRoom = broadcastCap('whatsapp', settings, shop.config) > 0;
  const isOn = shop.messenger && settings.messages.broadcast && hasRoom;
  const channels: BroadcastChannel[] = [];
  if (isOn && (await approvedLanguage(shop.db, 'broadcast'))) channels.push('whatsapp');
  channels.push('list');
  if (shop.mailer) channels.push('mail');
  return channels;
}

async function draft(
  shop: Shop,
  { subject, channel, notes = {}, sendAt: when }: BroadcastPlan,
): Promise<Broadcasting & { broadcast: BroadcastRow }> {
  const [settings, now] = [await readSettings(shop.db), shop.clock.now()];
  if (!(await openChannels(shop, settings)).includes(channel))
    throw invalid('channel', msg('The shop cannot send in that way now.'));
  const asked = when && channel !== 'list' ? Date.parse(when) : now;
  if (!(asked >= now - GRACE && asked <= now + FURTHEST))
    throw invalid('sendAt', msg('Please choose a time in the next 60 days.'));
  const sendAt = Math.max(asked, now);
  const news = await readNews(shop.db, subject, sendAt);
  if (!news)
    throw invalid('subject', msg('Shoppers cannot see this at that time. Check its dates.'));
  const id = newId();
  const broadcast = {
    id,
    subjectKind: subject.kind,
    subjectId: subject.id,
    name: news.name,
    channel,
    notes: toJson(Object.fromEntries(settings.languages.map((each) => [each, notes[each] ?? '']))),
    campaign: `${subject.kind}-${dayOf(sendAt)}-${id.slice(-6).toLowerCase()}`,
    rate: channel === 'whatsapp' ? toPaise(settings.messages.offerRate) : 0,
    sendAt,
    stopped: null,
    createdAt: now,
  };
  return { broadcast, news, settings };
}

async function untold(
  db: Reader,
  { channel, subjectKind: kind, subjectId: id, sendAt: at }: BroadcastRow,
  people: Addressee[],
): Promise<Addressee[]> {
  const told = await toldOf(db, { kind, id }, { at, within: BETWEEN_REPEATS });
  return people.filter(({ recipient }) => channel === 'list' || !told.has(recipient));
}

function languageOf(settings: Settings, { locale }: Addressee): string {
  return localeFor(settings, locale) || ENGLISH;
}

/** The message in each language that some of these people read. */
async function versionsOf(
  shop: Shop,
  broadcasting: Broadcasting,
  everyone: Addressee[],
): Promise<BroadcastList> {
  const { settings } = broadcasting;
  const versions = [];
  for (const language of settings.languages) {
    const people = everyone.filter((person) => languageOf(settings, person) === language);
    if (people.length === 0) continue;
    const anyone = { recipient: '', name: '', locale: language };
    const event = await broadcastEvent(shop, shop.db, broadcasting, anyone);
    const { words } = shoppersWords(event, settings, shop.config);
    versions.push({
      language,
      text: forShopper(language, () => chatText(words, '')),
      count: people.length,
      people: people
        .slice(0, PEOPLE_SHOWN)
        .map(({ name, recipient }) => ({ name, phone: nationalDigits(recipient) })),
    });
  }
  return versions;
}

export async function previewBroadcast(shop: Shop, plan: BroadcastPlan): Promise<BroadcastPreview> {
  const drafted = await draft(shop, plan);
  const { broadcast, settings } = drafted;
  const { people: agreed, ...audience } = await readAudience(shop, plan);
  const people = await untold(shop.db, broadcast, agreed);
  const versions = await versionsOf(shop, drafted, people);
  return {
    ...audience,
    count: people.length,
    alreadyTold: agreed.length - people.length,
    cost: toRupees(people.length * broadcast.rate),
    perDay: plan.channel === 'list' ? null : broadcastCap(plan.channel, settings, shop.config),
    // Without its tags, which are only given when it is made.
    versions: versions.map(({ language, text, count }) => ({
      language,
      text: text.slice(0, text.lastIndexOf('?')),
      count,
    })),
  };
}

/** Gives its id. */
export async function createBroadcast(
  shop: Shop,
  { atMost = Infinity, ...plan }: NewBroadcast,
  key: RequestKey,
): Promise<string> {
  // Before any check, since its time may have passed by the time of a repeat.
  const made = await key.find(shop.db);
  if (made) return made;
  const { broadcast } = await draft(shop, plan);
  const audience = await readAudience(shop, plan);
  return shop.db.transact(async (tx) => {
    const earlier = await key.claim(tx);
    if (earlier) return earlier;
    await tx.lock('broadcasts');
    const people = await untold(tx, broadcast, audience.people);
    if (people.length === 0)
      throw conflict(
        'nobody_to_tell',
        audience.people.length > 0
          ? msg('Another broadcast already tells all of them about this.')
          : msg('Nobody in this group can get it.'),
      );
    if (people.length > atMost)
      throw conflict('group_changed', msg('The group has grown. Please check it and send again.'));
    await addBroadcast(tx, broadcast, people);
    await key.record(tx, broadcast.id, broadcast.name);
    return broadcast.id;
  });
}

/** Whom the seller is to write to herself, less those who have since said STOP, or been blocked or merged. */
export async function readListed(
  shop: Shop,
  id: string,
): Promise<(Addressee & { language: string })[]> {
  const { db } = shop;
  await getBroadcast(db, id);
  const { people } = await readAudience(shop, { channel: 'list' });
  const allowed = new Set(people.map(({ recipient }) => recipient));
  const settings = await readSettings(db);
  return (await recipientsOf(db.background, id, 'listed'))
    .filter(({ recipient }) => allowed.has(recipient))
    .map((person) => ({ ...person, language: languageOf(settings, person) }));
}

export async function readBroadcastList(shop: Shop, id: string): Promise<BroadcastList> {
  const { db, clock } = shop;
  const broadcast = await getBroadcast(db, id);
  const news = await readNews(
    db,
    { kind: broadcast.subjectKind, id: broadcast.subjectId },
    clock.now(),
  );
  if (!news) throw conflict('wrong_state', SUBJECT_GONE);
  const settings = await readSettings(db);
  return versionsOf(shop, { broadcast, news, settings }, await readListed(shop, id));
}
