import { DAY, isStaff } from '@pallu/rules';
import type { User } from '@pallu/sdk';
import { matchQuery, type Query, type QueryKey } from '@tanstack/react-query';
import { queryClient, SESSION_KEY } from './client';

// What this device keeps for when there is no signal: some answers, and forms that are half filled in.
// All of it belongs to one person in one role, and goes when the server names another, or nobody.

const PREFIX = 'kept:';
/** The script's name changes with each version, as the shape of what is kept may. */
const VERSION = import.meta.url;
const ANSWERS: QueryKey[] = [
  SESSION_KEY,
  ['settings', 'public'],
  ['categories'],
  ['orders', 'today'],
  ['orders', 'list'],
  ['products', 'list'],
];
const ANSWERS_LAST = 7 * DAY;
const MOST_ANSWERS = 24;

type Answer = [key: QueryKey, data: unknown, at: number];

/** Nothing is written while nobody is signed in. */
let mayKeep = false;

/** Without a value, it removes what was kept under that name. */
export function keep(name: string, value?: unknown): void {
  localStorage.removeItem(PREFIX + name);
  if (value === undefined || !mayKeep) return;
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify([VERSION, Date.now(), value]));
  } catch (error) {
    // A full store only means that less is shown offline.
    console.warn(error);
  }
}

export function recall(name: string, lasts: number): unknown {
  const kept = localStorage.getItem(PREFIX + name) ?? '[]';
  const [version, at = 0, value] = JSON.parse(kept) as [string?, number?, unknown?];
  return version === VERSION && Date.now() - at < lasts ? value : undefined;
}

function forget(prefix: string): void {
  for (const name of Object.keys(localStorage))
    if (name.startsWith(prefix)) localStorage.removeItem(name);
}

export function forgetKept(): void {
  mayKeep = false;
  forget(PREFIX);
}

/** A lot's unsaved sheet is hours of work, so it outlasts everything but signing out. */
export const LOT_SHEET = 'lot-sheet:';

export function forgetEverything(): void {
  forgetKept();
  forget(LOT_SHEET);
}

function isWorthKeeping(query: Query): boolean {
  const asked = query.queryKey[2] as { q?: string } | undefined;
  return (
    query.state.data !== undefined &&
    !asked?.q &&
    ANSWERS.some((queryKey) => matchQuery({ queryKey }, query))
  );
}

/** The lists come last, and the oldest of them are let go. */
function latestAnswers(): Answer[] {
  const rank = ({ queryKey, state }: Query): number =>
    queryKey[1] === 'list' ? state.dataUpdatedAt : Date.now() + DAY;
  return queryClient
    .getQueryCache()
    .findAll({ predicate: isWorthKeeping })
    .sort((left, right) => rank(right) - rank(left))
    .slice(0, MOST_ANSWERS)
    .map(({ queryKey, state }) => [queryKey, state.data, state.dataUpdatedAt]);
}

/** Starts from the answers that were kept in this language, and keeps new ones as they come. */
export function keepAnswers(language: string): void {
  const name = `answers-${language}`;
  const cache = queryClient.getQueryCache();
  let owner: string | undefined;
  let saving: number | undefined;

  function follow(user: User | null): void {
    const next =
      user && isStaff(user.role) && !user.passkeyNeeded ? `${user._id} ${user.role}` : undefined;
    const isAnother = owner !== undefined && next !== undefined && next !== owner;
    if (!next || isAnother) forgetKept();
    if (isAnother) void queryClient.resetQueries({ predicate: (query) => !isSession(query) });
    [owner, mayKeep] = [next ?? owner, next !== undefined];
  }

  cache.subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'success') return;
    const query = event.query as Query;
    if (isSession(query)) follow(query.state.data as User | null);
    if (!isWorthKeeping(query)) return;
    saving ??= window.setTimeout(() => {
      saving = undefined;
      keep(name, latestAnswers());
    }, 300);
  });

  for (const queryKey of ANSWERS) queryClient.setQueryDefaults(queryKey, { gcTime: ANSWERS_LAST });
  const answers = (recall(name, ANSWERS_LAST) ?? []) as Answer[];
  // Whatever is left over from an earlier version or another language has no owner to check.
  if (answers.length === 0) forgetKept();
  for (const [key, data, updatedAt] of answers)
    if (Date.now() - updatedAt < ANSWERS_LAST) queryClient.setQueryData(key, data, { updatedAt });
  void queryClient.invalidateQueries();
}

function isSession(query: Query): boolean {
  return matchQuery({ queryKey: SESSION_KEY }, query);
}
