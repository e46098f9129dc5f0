import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '@pallu/tooling/testing';

export const NGINX = ['nginx', '/usr/sbin/nginx'].find(
  (program) => spawnSync(program, ['-v']).status === 0,
);

function accepts(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

interface NginxOptions {
  folder: string;
  port: number;
  /** Names of files in apps/cli/deploy. */
  files: string[];
  /** What a host would change in them: the domain, ports and paths. */
  edits: Record<string, string>;
}

/** Runs the configuration that Pallu ships, with a throwaway certificate. Resolves to its stop. */
export async function startNginx({
  folder,
  port,
  files,
  edits,
}: NginxOptions): Promise<() => Promise<unknown>> {
  const certificate = [
    '-keyout',
    'privkey.pem',
    '-out',
    'fullchain.pem',
    '-subj',
    '/CN=*.pallu.test',
    '-days',
    '1',
  ];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...certificate], {
    cwd: folder,
    stdio: 'ignore',
  });
  const shipped = files
    .map((file) => readFileSync(join(ROOT, 'apps/cli/deploy', file), 'utf8'))
    .join('\n');
  const sites = Object.entries({
    '/etc/letsencrypt/live/pallu': folder,
    '/var/log/nginx': folder,
    'listen 80': `listen unix:${folder}/http.sock`,
    'listen 443': `listen 127.0.0.1:${port}`,
    ...edits,
  }).reduce((text, [from, to]) => text.replaceAll(from, to), shipped);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid ${folder}/nginx.pid; events {}
    http { include /etc/nginx/mime.types; access_log off; ${temporary.join(' ')}\n${sites} }`,
  );

  const nginx = spawn(NGINX ?? 'nginx', ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], {
    stdio: 'inherit',
  });
  const exited = once(nginx, 'exit');
  while (!(await accepts(port))) {
    if (nginx.exitCode !== null)
      throw new Error('nginx refused the configuration; its reason is above.');
    await sleep(50);
  }
  return () => {
    nginx.kill();
    return exited;
  };
}
