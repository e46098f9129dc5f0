import { noteArrival } from '../data/came-from';
import { connect } from '../data/client';
import { type Origins, FIRST_DATA_ID, type FirstData } from '../data/first-data';
import { queryClient } from '../data/query-client';

async function readFirstData(): Promise<FirstData> {
  const written = document.getElementById(FIRST_DATA_ID)?.textContent;
  if (written) return JSON.parse(written) as FirstData;
  const response = await fetch('/config.json');
  return { origins: (await response.json()) as Origins, answers: [] };
}

/** Learns where the API is, and takes over whatever the server has already fetched. */
export async function start(): Promise<FirstData> {
  // Running the scripts was one long task already. Not every browser can yield.
  if ('scheduler' in globalThis && 'yield' in scheduler) await scheduler.yield();
  noteArrival();
  const firstData = await readFirstData();
  connect(firstData.origins, firstData.nonce !== undefined);
  for (const [key, data] of firstData.answers) queryClient.setQueryData(key, data);
  // The library that locks scrolling behind a drawer looks for the nonce under this name.
  Object.assign(window, { __webpack_nonce__: firstData.nonce });
  return firstData;
}
