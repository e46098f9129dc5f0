import { type Client, PalluError } from '@pallu/sdk';
import type { FirstData } from '../src/data/first-data';
import type { Query } from '../src/data/queries';

/** How long a page waits for the API before it is sent without its data. */
const PATIENCE = 1500;

export interface Reader {
  read: <Data>(query: Query<Data>) => Promise<Data>;
  /** All that was read, for the browser to start from. */
  answers: FirstData['answers'];
}

export function createReader(api: Client): Reader {
  const signal = AbortSignal.timeout(PATIENCE);
  const answers: FirstData['answers'] = [];
  return {
    answers,
    async read({ key, load }) {
      const data = await load(api, signal);
      answers.push([key, data]);
      return data;
    },
  };
}

/** For `.catch`: what does not exist is an answer, and any other failure is not. */
export function ifMissing(error: unknown): undefined {
  if (error instanceof PalluError && (error.status === 404 || error.status === 400))
    return undefined;
  throw error;
}
