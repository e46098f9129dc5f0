import { speak } from '@pallu/messages/browser';
import { noteArrival } from '../data/came-from';
import { api, connect } from '../data/client';
import { type Origins, FIRST_DATA_ID, type FirstData } from '../data/first-data';
import { canonicalPath, languageCookie, languageFor, splitPath } from '../data/language';
import { shopQuery } from '../data/queries';
import { queryClient } from '../data/query-client';

async function readFirstData(): Promise<FirstData> {
  const written = document.getElementById(FIRST_DATA_ID)?.textContent;
  if (written) return JSON.parse(written) as FirstData;
  const response = await fetch('/config.json');
  return { origins: (await response.json()) as Origins, answers: [] };
}

/** What the server would have done, on a static host. */
async function findLanguage(): Promise<string> {
  const { named, path } = splitPath(location.pathname);
  const shop = await api()
    .shop.get()
    .catch(() => undefined);
  if (!shop) return named ?? 'en';
  const language = languageFor(shop.languages, named, document.cookie);
  if (language === 'en') queryClient.setQueryData(shopQuery.key, shop);
  const place = canonicalPath(shop.languages, language, path);
  if (language !== named)
    history.replaceState(history.state, '', place + location.search + location.hash);
  return language;
}

/** Learns where the API is, and takes over whatever the server has already fetched. */
export async function start(): Promise<FirstData> {
  // Running the scripts was one long task already. Not every browser can yield.
  if ('scheduler' in globalThis && 'yield' in scheduler) await scheduler.yield();
  noteArrival();
  const firstData = await readFirstData();
  connect(firstData.origins, firstData.nonce !== undefined);
  const language = firstData.language ?? (await findLanguage());
  if (splitPath(location.pathname).named) document.cookie = languageCookie(language);
  await speak(language);
  for (const [key, data] of firstData.answers) queryClient.setQueryData(key, data);
  // The library that locks scrolling behind a drawer looks for the nonce under this name.
  Object.assign(window, { __webpack_nonce__: firstData.nonce });
  return firstData;
}
