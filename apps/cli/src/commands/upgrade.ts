import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from '../arguments';
import { CommandError } from '../command-error';
import {
  COMMAND,
  commandOf,
  environmentOf,
  findShop,
  isRunning,
  listShops,
  programIn,
  requireReadableRelease,
  runAsShop,
  startShop,
  templateFor,
  type HostedShop,
} from '../host/shops';
import { beginAsRoot, onServer, relink, runOrFail, succeeds } from '../host/system';
import { OWN_RELEASE } from '../paths';

/** In a folder of its own, so that no running shop's files change. */
function install(source: string): string {
  const isGit = source.startsWith('git+');
  if (!isGit && !existsSync(source)) throw new CommandError(`There is no file ${source}.`);
  const releases = onServer('/opt/pallu/releases');
  mkdirSync(releases, { recursive: true });
  const folder = mkdtempSync(join(releases, `${new Date().toISOString().slice(0, 10)}-`));
  chmodSync(folder, 0o755);
  const project = { private: true, allowScripts: { 'better-sqlite3': true } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(project));
  const release = join(folder, 'node_modules/pallu');
  const args = ['install', '--no-audit', '--no-fund', isGit ? source : resolve(source)];
  if (succeeds('npm', args, { cwd: folder }) && existsSync(programIn(release))) return release;
  rmSync(folder, { recursive: true });
  throw new CommandError(`Pallu could not be installed from ${source}, so nothing was changed.`);
}

/** The release's own, with the arguments that the host has given to `serve`. */
function newUnit(shop: HostedShop, release: string): string {
  const args = commandOf(shop).slice(1).join(' ');
  const template = templateFor(shop.id, release, 'pallu.service');
  const unit = template.replace(/(?<=^ExecStart=\S+ ).*/m, () => args);
  const [before, after] = [environmentOf(shop), environmentOf(shop, unit)];
  const lost = Object.keys(before).filter(
    (name) => before[name] !== after[name] && !name.startsWith('MALLOC_'),
  );
  if (lost.length === 0) return unit;
  throw new CommandError(`Move ${lost.join(', ')} from ${shop.unit} to ${shop.settings} first.`);
}

async function upgrade(shop: HostedShop, release: string): Promise<void> {
  const unit = newUnit(shop, release);
  const old = {
    unit: readFileSync(shop.unit, 'utf8'),
    release: existsSync(shop.release) && realpathSync(shop.release),
  };
  const time = new Date().toISOString().replace(/[:.]/g, '-');
  const backup = join(environmentOf(shop).DATA_DIR ?? shop.data, `backups/before-upgrade-${time}`);
  // The shop sells meanwhile, and its own database is not touched.
  if (!runAsShop(shop, ['backup', backup]))
    throw new CommandError('The backup failed, so nothing was changed.');
  if (!runAsShop(shop, ['rehearse', backup], programIn(release)))
    throw new CommandError('The new release failed on a copy, so nothing was changed.');

  runOrFail('systemctl', 'stop', shop.id);
  writeFileSync(`${shop.unit}.previous`, old.unit);
  writeFileSync(shop.unit, unit);
  relink(shop.release, release);
  // Its start backs up again before it migrates, and so has the orders that came meanwhile.
  if (await startShop(shop)) return;

  const failure = `The new release did not start: see \`journalctl -u ${shop.id}\`.`;
  runOrFail('systemctl', 'stop', shop.id);
  if (!runAsShop(shop, ['put-back'], programIn(OWN_RELEASE))) {
    succeeds('systemctl', ['start', shop.id]);
    throw new CommandError(
      `${failure} The shop cannot go back, and stays on it with all its data.`,
    );
  }
  writeFileSync(shop.unit, old.unit);
  if (old.release) relink(shop.release, old.release);
  else rmSync(shop.release);
  throw new CommandError(
    (await startShop(shop))
      ? `${failure} The shop is running again on the one before.`
      : `${failure} Nor did the one before, so the shop is down.`,
  );
}

export async function run({
  source,
  shop: name,
}: Extract<Command, { name: 'upgrade' }>): Promise<void> {
  beginAsRoot();
  requireReadableRelease();
  const shops = name ? [findShop(name)] : listShops();
  if (shops.length === 0) throw new CommandError('This server has no shop of `pallu setup`.');
  const release = source ? install(source) : OWN_RELEASE;
  for (const shop of shops) {
    if (!name && !isRunning(shop)) {
      console.log(`${shop.id} is stopped, and is left so. Name it with --shop to upgrade it.`);
      continue;
    }
    console.log(`Upgrading ${shop.id}.`);
    await upgrade(shop, release);
    relink(COMMAND, programIn(release));
    console.log(`${shop.id} is running on ${release}`);
  }
}
