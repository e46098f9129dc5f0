import type { Shop } from '../../context';
import {
  listOffers,
  type Addressee,
  type BroadcastPlan,
  type BroadcastPreview,
} from '../../modules/messages';
import {
  addressesOf,
  listContacts,
  matchingIds,
  type CustomerContact,
} from '../../modules/people/customers';
import { hasLeftSince, listSubscribed } from '../../modules/people/newsletter';
import { nationalDigits } from '../../platform/phones';

const CUSTOMERS_SHOWN = 20;

interface Audience extends Pick<BroadcastPreview, 'inGroup' | 'customers'> {
  people: Addressee[];
}

/** Those of a group who may be written to on a channel, each once. Nobody who is blocked is among them. */
export async function readAudience(
  { db, clock }: Shop,
  { channel, group = {} }: Pick<BroadcastPlan, 'channel' | 'group'>,
): Promise<Audience> {
  const { top, ...filter } = group;
  const ids = await matchingIds(db, clock.now(), { ...filter, sort: top ? 'spent' : 'recent' });
  const records = await listContacts(db);
  const [offers, subscribed] = [
    await listOffers(db.background),
    await listSubscribed(db.background),
  ];

  const reachOf = (record: CustomerContact): string[] => addressesOf(record, channel === 'mail');
  const hasAgreed = (recipient: string): boolean =>
    ({
      mail: subscribed.has(recipient),
      whatsapp: offers.get(recipient) === 'granted',
      // As with any message that the seller sends by hand.
      list: offers.get(recipient) !== 'stopped',
    })[channel];

  // A merged record's phone and email are hers too.
  const reach = new Map(records.map((record) => [record.id, reachOf(record)]));
  for (const record of records) reach.get(record.mergedInto ?? '')?.push(...reachOf(record));
  const byId = new Map(records.map((record) => [record.id, record]));
  const members = ids
    .flatMap((id) => byId.get(id) ?? [])
    .filter(({ blocked }) => !blocked)
    .slice(0, top);

  const people = new Map<string, Addressee>();
  for (const { id, name, locale } of members) {
    const hers = reach.get(id) ?? [];
    // A STOP from one of her phones covers the others.
    if (hers.some((each) => offers.get(each) === 'stopped')) continue;
    const recipient = hers.find(hasAgreed);
    if (recipient && channel === 'mail' && (await hasLeftSince(db, recipient, hers))) continue;
    if (recipient && !people.has(recipient))
      people.set(recipient, {
        recipient,
        name,
        locale: locale || (subscribed.get(recipient) ?? ''),
      });
  }
  const known = new Set(records.flatMap(reachOf));
  const others = Object.values(group).some(Boolean)
    ? []
    : [...(channel === 'mail' ? subscribed : offers).keys()].filter(
        (recipient) => hasAgreed(recipient) && !known.has(recipient),
      );
  for (const recipient of others)
    people.set(recipient, { recipient, name: '', locale: subscribed.get(recipient) ?? '' });

  return {
    inGroup: members.length + others.length,
    people: [...people.values()],
    customers: members
      .filter(({ key }) => channel === 'whatsapp' && !key.includes('@'))
      .slice(0, CUSTOMERS_SHOWN)
      .map(({ id, name, key }) => ({
        _id: id,
        name,
        phone: nationalDigits(key),
        offers: offers.get(key) ?? 'unasked',
      })),
  };
}
