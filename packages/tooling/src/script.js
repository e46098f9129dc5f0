import { ensureInstalled } from './install.js';
import { ScriptError } from './shell.js';

/**
 * @param {string} version Such as "20.19.0".
 * @returns {string | undefined} Why this version of Node will not do, if it will not.
 */
export function nodeProblem(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  const needed = major > 20 ? '22.12' : '20.19';
  return `Pallu needs Node ${needed} or newer, and this is Node ${version}: get one from https://nodejs.org.`;
}

/**
 * Runs a script's work once Node is known to be fit and the packages are installed. Until then
 * only Node's own modules can be imported, so the scripts load any other late.
 * @param {(args: string[]) => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function script(work) {
  try {
    const problem = nodeProblem(process.versions.node);
    if (problem) throw new ScriptError(problem);
    await ensureInstalled();
    await work(process.argv.slice(2));
  } catch (error) {
    console.error(error instanceof ScriptError ? error.message : error);
    process.exitCode = 1;
  }
}
