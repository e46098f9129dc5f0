import { freeOrigins, launchPallu, scratchFolder } from '@pallu/tooling/testing';
import { onTestFinished } from 'vitest';

/** A folder and three ports to run the built command in, as often as a test likes. */
export async function newPlace(files?: Record<string, string>) {
  const origins = await freeOrigins();
  const cwd = scratchFolder(onTestFinished, files);
  return {
    ...origins,
    cwd,
    pallu(line: string, env: Record<string, string> = {}) {
      const pallu = launchPallu(line.split(' '), {
        cwd,
        env: { ...origins.env, PICTURES_AHEAD: 'off', ...env },
      });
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
