/** Something that whoever ran the command can put right. Only its message is shown. */
export class CommandError extends Error {
  override name = 'CommandError';
}
