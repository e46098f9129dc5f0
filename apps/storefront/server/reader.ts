import { inLanguage } from '@pallu/messages/server';
import { ENGLISH } from '@pallu/messages';
import type { Client } from '@pallu/sdk';
import { hashKey } from '@tanstack/react-query';
import type { Query } from '../src/data/queries';
import type { Visit } from '../src/data/rendering';

/** How long a page waits for the API before it is sent without its data. */
export const PATIENCE = 1500;

/** Reads for one page, as a guest. It asks the API for each thing once. */
export function createReader(api: Client, language = ENGLISH): Visit['read'] {
  const signal = AbortSignal.timeout(PATIENCE);
  const asked = new Map<string, Promise<unknown>>();
  return <Data>({ key, load }: Query<Data>) => {
    const name = hashKey(key);
    const answer = asked.get(name) ?? inLanguage(language, () => load(api, signal));
    asked.set(name, answer);
    return answer as Promise<Data>;
  };
}
