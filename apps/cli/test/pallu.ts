import { freeAddresses, launchPallu, scratchFolder } from '@pallu/tooling/testing';
import { onTestFinished } from 'vitest';

/** A folder and three ports to run the built command in, as often as a test likes. */
export async function newPlace(files?: Record<string, string>) {
  const addresses = await freeAddresses();
  const cwd = scratchFolder(onTestFinished, files);
  return {
    ...addresses,
    cwd,
    pallu(line: string, env: Record<string, string> = {}) {
      const pallu = launchPallu(line.split(' '), { cwd, env: { ...addresses.env, ...env } });
      onTestFinished(async () => {
        await pallu.stop();
      });
      return pallu;
    },
  };
}

export function statusOf(url: string) {
  return fetch(url).then(
    ({ status }) => status,
    () => 'nothing there',
  );
}

export function post(url: string, body: object, cookie = '') {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie },
    body: JSON.stringify(body),
  });
}
