/** Messages by the `name` of the input at fault. An undefined one is no fault. */
export type Faults = Record<string, string | undefined>;

function inputsOf(form: HTMLFormElement): Map<string, HTMLElement> {
  const inputs = [...form.querySelectorAll<HTMLElement>('[name], [data-name]')];
  const byName = new Map<string, HTMLElement>();
  for (const input of inputs) {
    const name = input.dataset.name ?? input.getAttribute('name') ?? '';
    if (!byName.has(name)) byName.set(name, input);
  }
  return byName;
}

/** Moves to the first input at fault, and says whether there is one. */
export function focusFault(form: HTMLFormElement, faults: Faults): boolean {
  const [, input] = [...inputsOf(form)].find(([name]) => faults[name]) ?? [];
  input?.closest('details')?.setAttribute('open', '');
  input?.focus();
  return input !== undefined;
}

/** Without a hint in brackets, as in "Email (optional)". */
function labelOf(input: HTMLElement): string | undefined {
  const label =
    (input as Partial<HTMLInputElement>).labels?.[0]?.textContent ??
    input.getAttribute('aria-label');
  return label?.replace(/\s*\(.*?\)/g, '').trim();
}

/** Leaves an abbreviation such as "PIN code" as it is. */
function inSentence(label: string): string {
  return label.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
}

function spelledOut(name: string): string {
  return name.replace(/(?<=[a-z])([A-Z]|\d+)/g, (part) => ` ${part.toLowerCase()}`);
}

/** The server calls a field by its name in code. This puts the label, or else plain words, in its place. */
export function withLabel(message: string, label?: string): string {
  return message
    .replace(/^The (\w+) field/, (_all, name: string) => label ?? `The ${spelledOut(name)} field`)
    .replace(
      /\bthe ([a-z]\w*) field\./,
      (_all, name: string) => `the ${label ? inSentence(label) : spelledOut(name)} field.`,
    );
}

/** `address.line1` may be the input `line1`, and `measurements.2` the input `measurements`. */
function namesFor(path: string): string[] {
  return [path, path.replace(/(\.\d+)+$/, '')].flatMap((each) =>
    each.split('.').map((_part, start, parts) => parts.slice(start).join('.')),
  );
}

/** The refused fields of an error, each under the input that holds it and in its label's words. */
export function faultsOf(
  error: unknown,
  form: HTMLFormElement,
  inputOf = (path: string) => path,
): Faults {
  const { fields = {} } = Object(error) as { fields?: Record<string, string> };
  const inputs = inputsOf(form);
  const faults: Faults = {};
  for (const [path, message] of Object.entries(fields)) {
    const name = namesFor(inputOf(path)).find((each) => inputs.has(each));
    const input = name === undefined ? undefined : inputs.get(name);
    if (name && input) faults[name] ??= withLabel(message, labelOf(input));
  }
  return faults;
}
