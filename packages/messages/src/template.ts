// The part of ICU's message format that the catalogues use: {name}, plural and select.

export interface Placeholder {
  name: string;
  type: string | undefined;
  cases: Map<string, Part[]>;
}
export type Part = string | Placeholder;

/** Throws on a brace that is out of place. */
export function parseTemplate(template: string): Part[] {
  let at = 0;

  function take(pattern: RegExp): string[] | null {
    pattern.lastIndex = at;
    const match = pattern.exec(template);
    at += match?.[0].length ?? 0;
    return match;
  }

  function partsUntil(end: RegExp): Part[] {
    const parts: Part[] = [];
    while (!take(end)) {
      const [text, name, type] = take(/[^{}]+|\{(\w+)(?:, (plural|select),|\})/y) ?? [];
      if (!text) throw new SyntaxError(template);
      const cases = new Map<string, Part[]>();
      while (type && !take(/\s*\}/y)) {
        const key = take(/\s*(=?[\w-]+) \{/y)?.[1];
        if (!key) throw new SyntaxError(template);
        cases.set(key, partsUntil(/\}/y));
      }
      parts.push(name ? { name, type, cases } : text);
    }
    return parts;
  }

  return partsUntil(/$/y);
}

/** Each name once, in alphabetical order. */
export function placeholdersOf(template: string): string[] {
  const namesIn = (parts: Part[]): string[] =>
    parts.flatMap((part) =>
      typeof part === 'string' ? [] : [part.name, ...namesIn([...part.cases.values()].flat())],
    );
  return [...new Set(namesIn(parseTemplate(template)))].sort();
}
