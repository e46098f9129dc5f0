import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@pallu/tooling/testing';
import { expect, it } from 'vitest';

const DEPLOY = 'apps/cli/deploy';
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

it('has systemd keep the data folder from other users', () => {
  expect(read(DEPLOY, 'pallu.service')).toMatch(/^StateDirectoryMode=0700$/m);
});

it('gets the certificate before nginx needs it, under the name that the files use', () => {
  const steps = read('docs/deployment.md');
  const certbot = /certbot certonly .*--cert-name (\S+)/.exec(steps);
  expect(certbot.index).toBeLessThan(steps.indexOf('/etc/nginx/conf.d'));
  const folders = readdirSync(join(ROOT, DEPLOY)).flatMap(
    (file) => read(DEPLOY, file).match(/letsencrypt\/live\/[^/]+/g) ?? [],
  );
  expect(new Set(folders)).toEqual(new Set([`letsencrypt/live/${certbot[1]}`]));
});
