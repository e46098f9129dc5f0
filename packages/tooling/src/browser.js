import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, IS_ROOT, onPath, ScriptError } from './shell.js';
import { ROOT } from './workspace.js';

/** It has no windows to build, so a journey takes about a third less work in it. */
const SHELL = 'chromium-headless-shell';
const PROGRAMS = [SHELL, 'chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined} The path of the user's own Chrome or Chromium.
 */
export function findBrowser(env) {
  if (env.CHROME_PATH) {
    if (existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new ScriptError(`CHROME_PATH names ${env.CHROME_PATH}, which does not exist.`);
  }
  const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
  return [
    ...onPath(PROGRAMS, env.PATH),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsFolders.flatMap((folder) =>
      folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [],
    ),
  ].find(existsSync);
}

/** @returns {Promise<boolean>} */
async function installDebianChromium() {
  if (!IS_ROOT || !existsSync('/etc/debian_version')) return false;
  console.log(`No Chrome or Chromium was found. Installing Debian's ${SHELL}.`);
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  await attempt('apt-get', ['update', '-qq'], { env });
  await attempt('apt-get', ['install', '-qq', '--no-install-recommends', SHELL], { env });
  return findBrowser(process.env) !== undefined;
}

/**
 * Afterwards either `findBrowser` finds one, or Playwright has its own.
 * @returns {Promise<void>}
 */
export async function ensureBrowser() {
  if (findBrowser(process.env) || (await installDebianChromium())) return;
  console.log("No Chrome or Chromium was found. Using Playwright's, downloading it if need be.");
  const cwd = join(ROOT, 'packages/e2e');
  if (await attempt('playwright', ['install', '--only-shell', 'chromium'], { cwd })) return;
  throw new ScriptError(
    'No browser could be fetched: install Chrome or Chromium, or set CHROME_PATH to its program.',
  );
}
