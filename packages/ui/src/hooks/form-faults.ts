import { type Phrase, say } from '@pallu/messages';

/** Messages by the `name` of the input at fault. An undefined one is no fault. */
export type Faults = Record<string, string | undefined>;

interface Refusal {
  fields?: Record<string, string>;
  detail?: { phrases?: Record<string, Phrase | undefined> };
}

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
  const { fields = {}, detail } = Object(error) as Refusal;
  const inputs = inputsOf(form);
  const faults: Faults = {};
  for (const [path, message] of Object.entries(fields)) {
    const name = namesFor(inputOf(path)).find((each) => inputs.has(each));
    const input = name === undefined ? undefined : inputs.get(name);
    const [phrase, label] = [detail?.phrases?.[path], input && labelOf(input)];
    if (!name) continue;
    // The server calls a field by its name in code.
    faults[name] ??=
      phrase && label
        ? say({ ...phrase, params: { ...phrase.params, field: inSentence(label) } })
        : message;
  }
  return faults;
}
