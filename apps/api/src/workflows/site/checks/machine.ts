import { statfs } from 'node:fs/promises';
import { DAY, formatDateTime, HOUR } from '@pallu/rules';
import type { Shop } from '../../../context';
import { readHostState, type Finding } from '../../../modules/site/host';
import { STALE_AFTER } from '../back-up-offsite';
import { finding, tryOut } from './finding';

const TIMEOUT = 8000;
const GIGABYTE = 1e9;

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT), redirect: 'manual' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.text();
}

/** Through the public URLs, as a browser would come. */
export function checkUrls({ config }: Shop): Promise<Finding>[] {
  const { shopUrl, adminUrl, apiUrl } = config;
  const parts = [
    ['Storefront', shopUrl, '/config.json', apiUrl],
    ['Back office', adminUrl, '/config.json', apiUrl],
    ['API', apiUrl, '/api/health', 'ok'],
  ] as const;
  return parts.map(([name, url, path, expected]) => {
    const advice = `Start the shop and its proxy, point ${new URL(url).hostname} at this machine, and open ports 80 and 443.`;
    return tryOut(
      name,
      () => advice,
      async () => {
        if (!(await fetchText(url + path)).includes(`"${expected}"`))
          throw new Error(`${url} is answered by something other than this shop.`);
        return `${url} answers.`;
      },
    );
  });
}

export function checkProxy({ config: { apiUrl, trustProxy } }: Shop): Finding {
  if (!apiUrl.startsWith('https:'))
    return finding(
      'HTTPS',
      'warning',
      'The shop’s addresses are not https.',
      'Before going live, run `pallu setup`.',
    );
  if (trustProxy) return finding('HTTPS', 'ok', 'The shop is behind a proxy that it knows of.');
  return finding(
    'HTTPS',
    'warning',
    'All shoppers look like the proxy, and so share one rate limit.',
    'Set TRUST_PROXY=loopback, or the proxy’s IP.',
  );
}

export async function checkDisk({ config }: Shop): Promise<Finding> {
  const { bavail, bsize } = await statfs(config.dataDir);
  const free = (bavail * bsize) / GIGABYTE;
  const detail = `${free.toFixed(1)} GB are free.`;
  if (free >= 2) return finding('Disk', 'ok', detail);
  const advice =
    'Enlarge the disk, or delete old folders in DATA_DIR/backups. A full disk stops orders.';
  return finding('Disk', free < 0.3 ? 'failed' : 'warning', detail, advice);
}

export async function checkBackups({ db, config, clock }: Shop): Promise<Finding> {
  const name = 'Backups';
  const own = await readHostState(db, config.offsite ? 'offsite-backup' : 'daily-backup');
  const byHand = config.offsite ? undefined : await readHostState(db, 'manual-backup');
  const last = byHand && byHand.setAt > (own?.setAt ?? 0) ? byHand : own;
  const age = clock.now() - (last?.setAt ?? 0);
  const when = last ? `The last was on ${formatDateTime(last.setAt)}.` : 'There has been none yet.';
  if (!config.offsite) {
    const advice = 'Set BACKUP_S3_URL, so that the shop outlives its server.';
    if (!config.dailyBackup && !last)
      return finding(name, 'warning', 'The shop makes none.', advice);
    if (config.dailyBackup && last && age > DAY + 2 * HOUR)
      return finding(name, 'failed', when, `See the log for the cause. ${advice}`);
    return finding(name, 'warning', `${when} They share the shop’s disk.`, advice);
  }
  const failing = await readHostState(db, 'offsite-failing');
  if (!failing && age <= STALE_AFTER) return finding(name, 'ok', when);
  const isStale = clock.now() - ((last ?? failing)?.setAt ?? Infinity) > STALE_AFTER;
  const advice = failing?.value ?? 'The running shop sends one every 15 minutes.';
  return finding(name, isStale ? 'failed' : 'warning', when, advice);
}
