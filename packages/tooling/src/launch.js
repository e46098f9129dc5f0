import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePorts } from './ports.js';
import { ROOT } from './workspace.js';

/**
 * @typedef {object} Launched
 * @property {number | undefined} pid
 * @property {() => string} output All that it has printed so far.
 * @property {(label: string) => string | undefined} announced A row of the table that it prints.
 * @property {(text?: string) => Promise<void>} printed Waits for some text; by default, "Ready."
 * @property {Promise<number | null>} exited Its exit code.
 * @property {(signal?: NodeJS.Signals) => Promise<number | null>} stop Sends SIGTERM and gives the exit code.
 */

/**
 * Runs the built `pallu` command with only the given variables, so no real shop's can reach it.
 * @param {string[]} args
 * @param {{ cwd: string, env?: Record<string, string>, root?: string }} options
 * @returns {Launched}
 */
export function launchPallu(args, { cwd, env = {}, root = ROOT }) {
  const child = spawn(process.execPath, [join(root, 'apps/cli/bin/pallu.js'), ...args], {
    cwd,
    env,
  });
  const exited = once(child, 'close').then(([code]) => code);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  }

  return {
    pid: child.pid,
    exited,
    output: () => output,
    announced: (label) => new RegExp(`^ {2}${label} {3,}(.+)$`, 'm').exec(output)?.[1],
    printed: (text = 'Ready.') =>
      new Promise((resolve, reject) => {
        function look() {
          if (!output.includes(text)) return;
          child.stdout.off('data', look);
          resolve();
        }
        child.stdout.on('data', look);
        look();
        exited.then(() => reject(new Error(`pallu ended before "${text}":\n${output}`)));
      }),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/**
 * @typedef {Record<'shopUrl' | 'adminUrl' | 'apiUrl', string>} Origins
 * @returns {Promise<Origins & { env: Record<string, string> }>} Room for one more shop.
 */
export async function freeOrigins() {
  const [shop, admin, api] = await freePorts(3);
  return {
    env: { SHOP_PORT: `${shop}`, ADMIN_PORT: `${admin}`, API_PORT: `${api}` },
    shopUrl: `http://localhost:${shop}`,
    adminUrl: `http://localhost:${admin}`,
    apiUrl: `http://localhost:${api}`,
  };
}
