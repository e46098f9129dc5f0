/** Moves the focus to a length that was refused, if there is one in `scope`. */
export function hasRefusedLength(scope: ParentNode): boolean {
  const input = scope.querySelector<HTMLElement>('[data-refused]');
  input?.focus();
  input?.scrollIntoView({ block: 'center' });
  return input !== null;
}
