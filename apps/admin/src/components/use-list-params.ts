import { useSearchParams } from 'react-router-dom';

export interface ListParams<Filters> {
  page: number;
  filters: Filters;
  setPage: (page: number) => void;
  /** Goes back to the first page. */
  setFilters: (changes: Partial<Filters>) => void;
}

/** A list's page and filters, kept in the URL so that Back returns to them. */
export function useListParams<Name extends string>(
  defaults: Record<Name, string>,
  /** The list's URL, when it stands beside one of its items. */
  url?: string,
): ListParams<Record<Name, string>> {
  const [own, setParams] = useSearchParams();
  const params = url ? new URL(url, location.href).searchParams : own;
  const names = Object.keys(defaults) as Name[];
  const filters = Object.fromEntries(
    names.map((name) => [name, params.get(name) ?? defaults[name]]),
  ) as Record<Name, string>;
  const page = Number(params.get('page'));

  function show(next: Record<Name, string>, nextPage: number, replace: boolean): void {
    const chosen = names
      .filter((name) => next[name] !== defaults[name])
      .map((name) => [name, next[name]]);
    setParams(new URLSearchParams([...chosen, ['page', String(nextPage)]]), {
      replace,
      preventScrollReset: replace,
    });
  }

  return {
    page: Number.isSafeInteger(page) && page > 0 ? page : 1,
    filters,
    setPage: (next) => show(filters, next, false),
    setFilters: (changes) => show({ ...filters, ...changes }, 1, true),
  };
}

/** A value from the URL, if it is one of the options; else the first of them. */
export function oneOf<Value extends string>(options: Record<Value, unknown>, value: string): Value {
  return (Object.hasOwn(options, value) ? value : Object.keys(options)[0]) as Value;
}
