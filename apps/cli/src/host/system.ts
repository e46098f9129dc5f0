import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CommandError } from '../command-error';
import { SERVER_ROOT } from '../config';

export function onServer(path: string): string {
  return join(SERVER_ROOT, path);
}

/** What it prints is shown, unless `options` say otherwise. */
export function succeeds(program: string, args: string[], options?: SpawnSyncOptions): boolean {
  return spawnSync(program, args, { stdio: 'inherit', ...options }).status === 0;
}

export function runOrFail(program: string, ...args: string[]): void {
  if (!succeeds(program, args)) throw new CommandError(`\`${program} ${args.join(' ')}\` failed.`);
}

export function beginAsRoot(): void {
  if (SERVER_ROOT === '/' && process.getuid?.() !== 0) throw new CommandError('Run this as root.');
  // The shops' users and the proxy must be able to read what is installed.
  process.umask(0o022);
}

/** In one step, so that the link always leads somewhere. */
export function relink(link: string, target: string): void {
  mkdirSync(dirname(link), { recursive: true });
  rmSync(`${link}.new`, { force: true });
  symlinkSync(target, `${link}.new`);
  renameSync(`${link}.new`, link);
}
