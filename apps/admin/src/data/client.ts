import { currentLanguage } from '@pallu/messages';
import { wordFailure } from '@pallu/rules';
import { createAdminClient, PalluError } from '@pallu/sdk/admin';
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
