import { isDeepStrictEqual } from 'node:util';
import {
  readPastProfiles,
  setPastProfile,
  type CustomersFile,
  type PastCustomer,
  type PastProfile,
} from '../../modules/imports/history';
import type { Change } from '../../modules/imports/jobs';
import {
  count,
  emptyOutcome,
  readEntries,
  type Group,
  type Outcome,
} from '../../modules/imports/products';
import { consentOf, grantConsent, takeBackConsent } from '../../modules/messages';
import { Directory } from '../../modules/people/customers';
import { addSubscriber, removeSubscriber } from '../../modules/people/newsletter';
import type { Reader, Tx } from '../../platform/db';
import type { Table } from '../../platform/sheets';
import type { Importer } from './importer';

const CONSENT_SOURCE = 'import';

interface Arrival {
  customer: PastCustomer;
  id: string | undefined;
  previous: PastProfile | undefined;
}

/** The profile that an import left, and the email and the phone whose consent it brought. */
interface Result {
  profile: PastProfile;
  subscribed?: string;
  consented?: string;
}

async function plan(
  db: Reader,
  table: Table,
  file: CustomersFile,
  groups: Group[],
): Promise<{ outcome: Outcome; directory: Directory; arrivals: Arrival[] }> {
  const outcome = emptyOutcome();
  const entries = readEntries(table, groups, file.read, outcome, 'customer');
  const directory = await Directory.open(
    db,
    entries.flatMap(({ item }) => [item.phone, item.email]),
  );
  const ids = entries.map(
    ({ item: { phone, email } }) => directory.find(phone, phone ? '' : email)?.id,
  );
  const profiles = await readPastProfiles(
    db,
    ids.flatMap((id) => id ?? []),
  );
  const arrivals = entries.flatMap(({ item: customer, warnings }, index) => {
    const id = ids[index];
    const previous = profiles.get(id ?? '');
    const isKnown =
      id && (ids.indexOf(id) < index || isDeepStrictEqual(previous, customer.profile));
    count(outcome, isKnown ? 'unchanged' : id ? 'updated' : 'created');
    outcome.warnings.push(...warnings);
    return isKnown ? [] : { customer, id, previous };
  });
  return { outcome, directory, arrivals };
}

/** Never lifts an unsubscribe or a STOP, and sends nothing. */
async function bringConsent(tx: Tx, { phone, email, profile }: PastCustomer): Promise<Result> {
  const result: Result = { profile };
  if (profile.accepts.email && email && (await addSubscriber(tx, email))) result.subscribed = email;
  if (profile.accepts.whatsApp && phone && (await consentOf(tx, phone)).marketing === 'unasked') {
    await grantConsent(tx, phone, 'marketing', CONSENT_SOURCE);
    result.consented = phone;
  }
  return result;
}

export function madeCustomers({ made }: Directory): Change[] {
  return made.map((subjectId) => ({ kind: 'customer', subjectId, previous: null, result: null }));
}

/** A record that the shop has keeps its name, email and note: the file's details stand beside them. */
export function customerImporter(db: Reader, table: Table, file: CustomersFile): Importer {
  return {
    about: { kind: 'customers', format: table.find('Tax Exempt') ? 'shopify' : 'sheet' },
    groups: file.groups,
    preview: async (groups) => (await plan(db, table, file, groups)).outcome,
    async write(tx, groups) {
      const { outcome, directory, arrivals } = await plan(tx, table, file, groups);
      const changes = new Map<string, Change<PastProfile, Result>>();
      for (const { customer, id, previous = null } of arrivals) {
        const subjectId = id ?? (await directory.enrol(tx, customer, 0))?.id;
        if (!subjectId || changes.has(subjectId)) continue;
        await setPastProfile(tx, subjectId, customer.profile);
        const result = await bringConsent(tx, customer);
        changes.set(subjectId, { kind: 'profile', subjectId, previous, result });
      }
      return { outcome, changes: [...madeCustomers(directory), ...changes.values()] };
    },
  };
}

export async function undoProfiles(tx: Tx, changes: Change[]): Promise<void> {
  const profiles = await readPastProfiles(
    tx,
    changes.map(({ subjectId }) => subjectId),
  );
  for (const { subjectId, previous, result } of changes as Change<PastProfile, Result>[]) {
    if (!isDeepStrictEqual(profiles.get(subjectId), result.profile)) continue;
    await setPastProfile(tx, subjectId, previous);
    if (result.subscribed) await removeSubscriber(tx, result.subscribed);
    if (result.consented) await takeBackConsent(tx, result.consented, CONSENT_SOURCE);
  }
}
