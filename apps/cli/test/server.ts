import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseEnv } from 'node:util';
import { freePorts, launchPallu, ROOT, scratchFolder } from '@pallu/tooling/testing';
import { onTestFinished } from 'vitest';

const STAND_INS = {
  id: 'exit 1',
  useradd: 'echo "$2" >> "$PALLU_ROOT/users"',
  runuser: 'shift 3; exec "$@"',
  caddy: '! grep -q refused "$3"',
  // A test's "tarball" is the release's program itself.
  npm: `cli=node_modules/pallu/apps/cli
    mkdir -p $cli/bin && cp "$4" $cli/bin/pallu.js && chmod +x $cli/bin/pallu.js
    cp -r "${ROOT}/apps/cli/deploy" $cli`,
  systemctl: `for id; do :; done
    pid="$PALLU_ROOT/run/$id"
    of() { sed -n "s/^$1=//p" "$PALLU_ROOT/etc/systemd/system/$id.service"; }
    case $1 in
      is-active) test -e "$pid";;
      stop) kill $(cat "$pid" 2>&-) 2>&-; while test -e "$pid"; do sleep 0.05; done;;
      start)
        set -a; eval "$(of Environment)"; . "$(of EnvironmentFile)"; touch "$pid"
        ($(of ExecStart) & echo $! > "$pid"; wait; rm "$pid") >> "$PALLU_ROOT/journal" 2>&1 &
    esac`,
};

/** A folder in place of a server's root, with small programs in place of the system's. */
export async function newServer(files: Record<string, string> = {}) {
  const root = scratchFolder(onTestFinished, {
    ...Object.fromEntries(
      Object.entries(STAND_INS).map(([name, text]) => [`bin/${name}`, `#!/bin/sh\n${text}\n`]),
    ),
    'etc/caddy/Caddyfile': '# The host’s own\n',
    'etc/systemd/system/other.service': '',
    'run/other': '',
    ...files,
  });
  for (const name in STAND_INS) chmodSync(join(root, 'bin', name), 0o755);
  const env = {
    PALLU_ROOT: root,
    PATH: `${root}/bin:${dirname(process.execPath)}:/usr/bin:/bin`,
    OWNER_EMAIL: 'owner@example.com',
    OWNER_PASSWORD: 'a password for tests',
  };
  const systemctl = (...args) => spawnSync(join(root, 'bin/systemctl'), args, { env }).status;
  onTestFinished(() => {
    for (const id of readdirSync(join(root, 'run'))) if (id !== 'other') systemctl('stop', id);
  });
  const read = (path) => readFileSync(join(root, path), 'utf8');
  return {
    root,
    read,
    systemctl,
    port: (await freePorts(1))[0],
    settingsOf: (id) => parseEnv(read(`etc/${id}.env`)),
    async pallu(line) {
      const run = launchPallu(line.split(' '), { cwd: root, env });
      return [await run.exited, run.output()];
    },
  };
}
