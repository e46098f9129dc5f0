import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { msg } from '@pallu/messages';
import { DAY, dateTimePhrase, MINUTE } from '@pallu/rules';
import { s3Bucket } from '../adapters/s3';
import { ConfigError, type Config } from '../config';
import { readHostState, setHostState } from '../modules/site/host';
import { stemOf } from '../modules/site/media';
import type { Database } from '../platform/db';
import { newId } from '../platform/ids';
import { BucketFailure, Vault } from '../platform/storage';
import { DATABASE_FILE, inScratch, writeDatabase } from './backup';
import { MEDIA_FOLDER, openMedia, picturesToKeep, surveyCopy, type Survey } from './pictures';
import { copiesToKeep } from './retention';

// In the bucket: `shop` says whose it is, and `sender` which installation last looked after it. A copy is
// databases/<time>, with the names of its pictures in contents/<time>. The copies share pictures/<name>.
const [OWNER, SENDER] = ['shop', 'sender'];
/** More than two rounds. */
const SILENCE = 35 * MINUTE;
const [DATABASES, CONTENTS, PICTURES] = ['databases', 'contents', 'pictures'];

const nameAt = (time: number): string => new Date(time).toISOString().replace(/[:.]/g, '-');
const timeOf = (name: string): number =>
  Date.parse(name.replace(/T(\d+)-(\d+)-(\d+)-/, 'T$1:$2:$3.'));

export function openVault({ offsite, typed }: Config): Vault {
  if (!offsite) throw new ConfigError('BACKUP_S3_URL is not set.');
  return new Vault(s3Bucket(offsite.url, typed.offsite), offsite.key);
}

/** Their names, oldest first. */
async function listCopies({ bucket }: Vault, folder = DATABASES): Promise<string[]> {
  return (await bucket.list(folder)).filter((name) => !Number.isNaN(timeOf(name))).sort();
}

/** An empty shop on a new machine must not bury the backups that it was meant to be restored from. */
export async function claimVault(db: Database, vault: Vault): Promise<void> {
  const id = (await readHostState(db, 'shop-id'))?.value ?? '';
  const owner = await vault.get(OWNER);
  if (!owner) await vault.put(OWNER, id);
  else if (String(owner) !== id)
    throw new BucketFailure(
      msg(
        'The storage bucket has another shop’s backups. Run `pallu restore` to become that shop, or name another folder in BACKUP_S3_URL.',
      ),
    );
}

function installationOf(db: Database): Promise<string> {
  return db.transact(async (tx) => {
    await tx.lock('installation');
    const id = (await readHostState(tx, 'installation'))?.value ?? newId();
    await setHostState(tx, 'installation', id);
    return id;
  });
}

/** A restore that is only a rehearsal must not bury the live shop's backups, so it waits for that one to fall silent. */
async function becomeSender(db: Database, vault: Vault): Promise<void> {
  const own = { id: await installationOf(db), at: db.clock.now() };
  const written = await vault.get(SENDER);
  const last = written ? (JSON.parse(String(written)) as typeof own) : own;
  if (last.id !== own.id && own.at - last.at < SILENCE)
    throw new BucketFailure(
      msg(
        'The storage bucket was used by another server of this shop on {time}. This one takes over once that one has been silent for {minutes} minutes.',
        { time: dateTimePhrase(last.at), minutes: SILENCE / MINUTE },
      ),
    );
  await vault.put(SENDER, JSON.stringify(own));
}

/** Gives those that could not be sent, as they are missing or damaged. */
async function sendNewPictures(
  config: Config,
  vault: Vault,
  names: Set<string>,
): Promise<string[]> {
  const media = openMedia(config);
  const sent = new Set(await vault.bucket.list(PICTURES));
  const lacking: string[] = [];
  for (const name of [...names].filter((each) => !sent.has(each))) {
    // The pictures' own bucket being down must not hold up the orders' backup.
    const file = await media.locate(name).catch(() => undefined);
    const content = file === undefined ? undefined : await readFile(file);
    if (content && name.startsWith(stemOf(content)))
      await vault.put(`${PICTURES}/${name}`, content);
    else lacking.push(name);
  }
  return lacking;
}

/** Sends a copy, unless the newest one there has the same digest, and reads it back. */
export async function backUpOffsite(
  db: Database,
  config: Config,
): Promise<Survey & { lacking: string[] }> {
  const vault = openVault(config);
  await claimVault(db, vault);
  await becomeSender(db, vault);
  const name = nameAt(db.clock.now());
  return inScratch(config, async (folder) => {
    const [file, readBack] = [join(folder, DATABASE_FILE), join(folder, 'read-back')];
    await writeDatabase(db, config, file);
    const survey = await surveyCopy(file);
    const pictures = await picturesToKeep(config, survey);
    const contents = JSON.stringify({ digest: survey.digest, pictures: [...pictures].sort() });
    const newest = (await listCopies(vault)).at(-1);
    const isSame =
      newest !== undefined && String(await vault.get(`${CONTENTS}/${newest}`)) === contents;

    // Its list goes first, so that thinning spares its pictures, and the database last, once they are there.
    if (!isSame) await vault.put(`${CONTENTS}/${name}`, contents);
    const lacking = await sendNewPictures(config, vault, pictures);
    if (isSame) return { ...survey, lacking };
    const key = `${DATABASES}/${name}`;
    await vault.putFile(key, file);
    // Opening it proves every byte, by its tag.
    await vault.getFile(key, readBack).catch(async (error: unknown) => {
      await vault.bucket.delete(key);
      throw error;
    });
    return { ...survey, lacking };
  });
}

async function picturesOf(vault: Vault, copy: string): Promise<string[]> {
  const contents = await vault.get(`${CONTENTS}/${copy}`);
  return contents ? (JSON.parse(String(contents)) as { pictures: string[] }).pictures : [];
}

/** Deletes old copies, and then the pictures that no copy names. */
export async function thinOffsite(config: Config, now: number): Promise<void> {
  const vault = openVault(config);
  const { bucket } = vault;
  const pictures = await bucket.list(PICTURES);
  const copies = await listCopies(vault);
  const kept = copiesToKeep(copies.map(timeOf), now);
  for (const name of copies)
    if (!kept.has(timeOf(name))) await bucket.delete(`${DATABASES}/${name}`);

  const needed = new Set<string>();
  for (const name of await listCopies(vault, CONTENTS)) {
    // A young list with no database is of a copy that is on its way.
    if (kept.has(timeOf(name)) || now - timeOf(name) < DAY)
      for (const picture of await picturesOf(vault, name)) needed.add(picture);
    else await bucket.delete(`${CONTENTS}/${name}`);
  }
  for (const name of pictures) if (!needed.has(name)) await bucket.delete(`${PICTURES}/${name}`);
}

/** Lays the newest copy, or the newest up to a time, out as a backup folder for `use`. */
export async function withOffsiteCopy<Result>(
  config: Config,
  upTo: number,
  use: (folder: string, madeAt: number) => Promise<Result>,
): Promise<Result> {
  const vault = openVault(config);
  const copy = (await listCopies(vault)).findLast((name) => timeOf(name) <= upTo);
  if (!copy)
    throw new BucketFailure(
      upTo === Infinity
        ? msg('The storage bucket has no backup.')
        : msg('The storage bucket has no backup that old.'),
    );
  return inScratch(config, async (folder) => {
    await vault.getFile(`${DATABASES}/${copy}`, join(folder, DATABASE_FILE));
    await mkdir(join(folder, MEDIA_FOLDER));
    for (const name of await picturesOf(vault, copy)) {
      // One that is damaged is named by the restore, as a missing one is.
      const content = await vault.get(`${PICTURES}/${name}`).catch((error: unknown) => {
        if (error instanceof BucketFailure) throw error;
      });
      if (content) await writeFile(join(folder, MEDIA_FOLDER, name), content);
    }
    return use(folder, timeOf(copy));
  });
}
