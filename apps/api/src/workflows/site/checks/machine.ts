import { statfs } from 'node:fs/promises';
import { t } from '@pallu/messages';
import { DAY, formatDateTime, HOUR } from '@pallu/rules';
import type { Shop } from '../../../context';
import { readHostState, type Finding } from '../../../modules/site/host';
import { STALE_AFTER } from '../back-up-offsite';
import { finding, tryOut } from './finding';

const TIMEOUT = 8000;
const GIGABYTE = 1e9;

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT), redirect: 'manual' });
  if (!response.ok)
    throw new Error(t('{url} answered {status}.', { url, status: response.status }));
  return response.text();
}

/** Through the public URLs, as a browser would come. */
export function checkUrls({ config }: Shop): Promise<Finding>[] {
  const { shopUrl, adminUrl, apiUrl } = config;
  const parts = [
    [t('Storefront'), shopUrl, '/config.json', apiUrl],
    [t('Back office'), adminUrl, '/config.json', apiUrl],
    ['API', apiUrl, '/api/health', 'status'],
  ] as const;
  return parts.map(([name, url, path, expected]) => {
    const advice = t(
      'Start the shop and its proxy, point {hostname} at this machine, and open ports 80 and 443.',
      { hostname: new URL(url).hostname },
    );
    return tryOut(
      name,
      () => advice,
      async () => {
        if (!(await fetchText(url + path)).includes(`"${expected}"`))
          throw new Error(t('{url} is answered by something other than this shop.', { url }));
        return t('{url} answers.', { url });
      },
    );
  });
}

export function checkProxy({ config: { apiUrl, trustProxy } }: Shop): Finding {
  if (!apiUrl.startsWith('https:'))
    return finding(
      'HTTPS',
      'warning',
      t('The shop’s addresses are not https.'),
      t('Before going live, run `pallu setup`.'),
    );
  if (trustProxy) return finding('HTTPS', 'ok', t('The shop is behind a proxy that it knows of.'));
  return finding(
    'HTTPS',
    'warning',
    t('All shoppers look like the proxy, and so share one rate limit.'),
    t('Set TRUST_PROXY=loopback, or the proxy’s IP.'),
  );
}

export async function checkDisk({ config }: Shop): Promise<Finding> {
  const { bavail, bsize } = await statfs(config.dataDir);
  const free = (bavail * bsize) / GIGABYTE;
  const detail = t('{free} GB are free.', { free: free.toFixed(1) });
  if (free >= 2) return finding(t('Disk'), 'ok', detail);
  const advice = t(
    'Enlarge the disk, or delete old folders in DATA_DIR/backups. A full disk stops orders.',
  );
  return finding(t('Disk'), free < 0.3 ? 'failed' : 'warning', detail, advice);
}

export async function checkBackups({ db, config, clock }: Shop): Promise<Finding> {
  const name = t('Backups');
  const own = await readHostState(db, config.offsite ? 'offsite-backup' : 'daily-backup');
  const byHand = config.offsite ? undefined : await readHostState(db, 'manual-backup');
  const last = byHand && byHand.setAt > (own?.setAt ?? 0) ? byHand : own;
  const age = clock.now() - (last?.setAt ?? 0);
  const when = last
    ? t('The last was on {date}.', { date: formatDateTime(last.setAt) })
    : t('There has been none yet.');
  if (!config.offsite) {
    const advice = t('Set BACKUP_S3_URL, so that the backups are safe if the server is lost.');
    if (!config.dailyBackup && !last)
      return finding(name, 'warning', t('The shop makes none.'), advice);
    if (config.dailyBackup && last && age > DAY + 2 * HOUR)
      return finding(name, 'failed', when, `${t('See the log for the cause.')} ${advice}`);
    return finding(name, 'warning', `${when} ${t('They share the shop’s disk.')}`, advice);
  }
  const failing = await readHostState(db, 'offsite-failing');
  if (!failing && age <= STALE_AFTER) return finding(name, 'ok', when);
  const isStale = clock.now() - ((last ?? failing)?.setAt ?? Infinity) > STALE_AFTER;
  const advice = failing?.value ?? t('The running shop sends one every 15 minutes.');
  return finding(name, isStale ? 'failed' : 'warning', when, advice);
}
