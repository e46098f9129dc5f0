import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './workspace.js';

/** Something that whoever ran the script can put right. Only its message is shown. */
export class ScriptError extends Error {}

const NO_TELEMETRY = {
  DO_NOT_TRACK: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  STORYBOOK_DISABLE_TELEMETRY: '1',
};

export const IS_ROOT = process.getuid?.() === 0;

/**
 * Starts a program, which may be one of the workspace's, on this terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options] `env` adds to this process's.
 * @returns {import('node:child_process').ChildProcess}
 */
export function start(program, args, options = {}) {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  return spawn(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    // npm and the packages' programs are batch files there.
    shell: process.platform === 'win32',
    ...options,
    env: { ...process.env, ...NO_TELEMETRY, PATH, ...options.env },
  });
}

/**
 * Waits for a program. A signal is passed on to it and then thrown, so that clean-ups run.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<boolean>} Whether it succeeded.
 */
async function finished(child) {
  let interrupted = false;
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  const [code] = await once(child, 'exit').catch((error) => {
    console.error(error.message);
    return [1];
  });
  process.off('SIGINT', passOn).off('SIGTERM', passOn);
  if (interrupted) throw new ScriptError('Stopped.');
  return code === 0;
}

/**
 * @param {Parameters<typeof start>} command
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export function attempt(...command) {
  return finished(start(...command));
}

/**
 * @param {Parameters<typeof start>} command
 * @returns {Promise<void>}
 */
export async function run(...command) {
  if (await attempt(...command)) return;
  const [program, args] = command;
  throw new ScriptError(`\`${[program, ...args].join(' ')}\` failed; its output is above.`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined} What it printed, if it exists and succeeded.
 */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string[]} names
 * @param {string} [searchPath]
 * @returns {string[]} The programs of these names on the PATH, in the order of the names.
 */
export function onPath(names, searchPath = '') {
  const folders = searchPath.split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(existsSync);
}
