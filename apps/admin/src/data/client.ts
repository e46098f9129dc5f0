import { currentLanguage } from '@pallu/messages';
import { wordFailure } from '@pallu/rules';
import { createAdminClient, type Page, PalluError } from '@pallu/sdk/admin';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';

interface Config {
  apiUrl: string;
  shopUrl: string;
}

/** Our own server writes the URLs into the page; a static host serves them as a file. */
async function readConfig(): Promise<Config> {
  const written = document.getElementById('pallu-config')?.textContent;
  return JSON.parse(written ?? (await (await fetch('/config.json')).text())) as Config;
}

export const config = await readConfig();
export const api = createAdminClient({
  apiUrl: config.apiUrl,
  language: currentLanguage,
  wordFailure,
  plainPosts: true,
});

export const SESSION_KEY = ['session'];

/** A refusal may mean that the sign-in or the role has ended, which the guard then acts on. */
function recheckSession(error: unknown): void {
  if (error instanceof PalluError && [401, 403].includes(error.status)) {
    void queryClient.invalidateQueries({ queryKey: SESSION_KEY }, { cancelRefetch: false });
  }
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: recheckSession }),
  mutationCache: new MutationCache({ onError: recheckSession }),
  // The SDK does the retrying. Offline, a call fails and says so, rather than wait unseen.
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

/** Waits for a write, then for the lists that it may have changed. A refused write refreshes them too: it is a sign that they are stale. */
export async function writing<Result>(
  write: Promise<Result>,
  ...subjects: string[]
): Promise<Result> {
  try {
    return await write;
  } finally {
    await Promise.all(
      subjects.map((subject) => queryClient.invalidateQueries({ queryKey: [subject] })),
    );
  }
}

/** For a write whose answer is all that the screen needs: the lists are refreshed without being waited for. */
export async function showing<Result>(
  write: Promise<Result>,
  show: (result: Result) => void,
  ...subjects: string[]
): Promise<Result> {
  const result = await write.catch(() => writing(write, ...subjects));
  // First, so that no older answer that is still on its way can replace this one.
  for (const subject of subjects) void queryClient.invalidateQueries({ queryKey: [subject] });
  show(result);
  return result;
}

/** The latest copy of a record that a list has brought, and when. */
export function findListed(
  subject: 'orders' | 'products',
  id: string,
): { item: unknown; at: number } | undefined {
  return queryClient
    .getQueryCache()
    .findAll({ queryKey: [subject, 'list'] })
    .map(({ state }) => ({
      item: (state.data as Page<{ _id: string }> | undefined)?.items.find(({ _id }) => _id === id),
      at: state.dataUpdatedAt,
    }))
    .sort((left, right) => right.at - left.at)
    .find(({ item }) => item);
}
