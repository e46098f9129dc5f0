/**
 * What a release had that is gone, unless the changelog names it in backticks.
 * A route is named by its path, or by a start of that which ends in `/*`.
 * @param {string[][]} released
 * @param {string[][]} current
 * @param {string} changelog
 * @returns {string[]}
 */
export function unannouncedRemovals(released, current, changelog) {
  const kept = new Set(current.map((name) => name.join(' ')));
  const quoted = [...changelog.matchAll(/`([^`\n]+)`/g)].map(([, words = '']) => words);
  /** @param {string} part */
  const isNamed = (part) => {
    const path = part.replace(/^\S+ /, '');
    return quoted.some(
      (words) =>
        [part, path].includes(words) ||
        (words.endsWith('/*') && `${path}/`.startsWith(words.slice(0, -1))),
    );
  };
  // The fields of something that is gone need no mention of their own.
  const isFirstGone = (/** @type {string[]} */ name) =>
    !kept.has(name.join(' ')) && (name.length === 1 || kept.has(name.slice(0, -1).join(' ')));
  const gone = released.filter((name) => isFirstGone(name) && !isNamed(name.at(-1) ?? ''));
  return gone.map((name) => name.join(' '));
}
