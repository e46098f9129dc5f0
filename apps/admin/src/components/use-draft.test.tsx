// @vitest-environment jsdom
import { say } from '@pallu/messages';
import { askFor, wrongType } from '@pallu/rules';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { afterEach, expect, it, vi } from 'vitest';
import { LeaveGuard } from './unsaved-work';
import { useDraft } from './use-draft';

afterEach(cleanup);

const LABELS = { line1: 'Address', maxUses: 'Total uses (optional)', pincode: 'PIN code' };
const refusal = (path, phrase) =>
  Object.assign(new Error(say(phrase)), {
    fields: { [path]: say(phrase) },
    detail: { phrases: { [path]: phrase } },
  });

function showForm(submission) {
  const shown = {};
  function Form() {
    const draft = useDraft({ line1: '', maxUses: '', pincode: '' });
    Object.assign(shown, { draft });
    return (
      <form aria-label="form" {...draft.props(submission)}>
        {Object.entries(LABELS).map(([name, label]) => (
          <label key={name}>
            {label}
            <input name={name} value={draft.values[name]} onChange={draft.field(name).onChange} />
          </label>
        ))}
        <LeaveGuard />
      </form>
    );
  }
  render(
    <QueryClientProvider client={new QueryClient()}>
      <RouterProvider router={createMemoryRouter([{ path: '/', element: <Form /> }])} />
    </QueryClientProvider>,
  );
  return shown;
}

const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const submit = () => act(async () => void fireEvent.submit(screen.getByRole('form')));
const warnsOnLeaving = () => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));

it('saves nothing while its check finds a fault, which an edit then clears', async () => {
  const save = vi.fn();
  const form = showForm({ check: () => ({ line1: undefined, pincode: 'Too short' }), save });
  await submit();
  expect([save.mock.calls, document.activeElement.name]).toEqual([[], 'pincode']);
  type('Address', '1 Test Road');
  expect(form.draft.faults).toEqual({ pincode: 'Too short' });
  type('PIN code', '560001');
  expect(form.draft.faults).toEqual({});
});

it.each([
  ['address.line1', askFor('line1'), { line1: 'Please fill in the address field.' }],
  ['pincode', askFor('pincode'), { pincode: 'Please fill in the PIN code field.' }],
  [
    '0.maxUses',
    wrongType('maxUses', 'int'),
    { maxUses: 'The total uses field must be a whole number.' },
  ],
  ['limit', askFor('limit'), { maxUses: 'Please fill in the total uses field.' }],
])("shows the server's refusal of %s at its input, by its label", async (path, phrase, faults) => {
  const form = showForm({
    save: () => Promise.reject(refusal(path, phrase)),
    inputOf: (name) => name.replace('limit', 'maxUses'),
  });
  await submit();
  expect([form.draft.faults, form.draft.failure]).toEqual([faults, undefined]);
  expect(document.activeElement.name).toBe(Object.keys(faults)[0]);
});

it('keeps the edits after a failure that is no input’s', async () => {
  const form = showForm({
    save: () => Promise.reject(refusal('price', askFor('price'))),
  });
  type('Address', '1 Test Road');
  await submit();
  expect(form.draft).toMatchObject({
    failure: 'Please fill in the price field.',
    values: { line1: '1 Test Road' },
    dirty: true,
    saving: false,
  });
});

it('saves once on a double tap, and keeps what was typed meanwhile as unsaved', async () => {
  let answer;
  const save = vi.fn(() => new Promise((resolve) => (answer = resolve)));
  const form = showForm({ save });
  type('Address', 'First');
  await act(async () => [1, 2].forEach(() => fireEvent.submit(screen.getByRole('form'))));
  type('Address', 'Second');
  expect([save.mock.calls.length, form.draft.saving]).toEqual([1, true]);
  await act(async () => answer());
  expect([form.draft.dirty, warnsOnLeaving()]).toEqual([true, true]);
  act(() => form.draft.reset());
  expect(form.draft).toMatchObject({ values: { line1: 'First' }, dirty: false });
});

it('warns before unsaved edits are left, and no longer once they are saved', async () => {
  const warnings = [];
  showForm({ save: async () => undefined, onSaved: () => warnings.push(warnsOnLeaving()) });
  warnings.push(warnsOnLeaving());
  type('Address', '1 Test Road');
  warnings.push(warnsOnLeaving());
  await submit();
  expect([...warnings, warnsOnLeaving()]).toEqual([false, true, false, false]);
});

it('keeps what was typed while a save was on its way, as an edit', async () => {
  const form = showForm({
    async save(sent) {
      type('PIN code', '560001');
      form.draft.reset({ ...sent, line1: '1 Test Road' }, sent);
    },
  });
  type('Address', ' 1 test road');
  await submit();
  expect(form.draft.values).toMatchObject({ line1: '1 Test Road', pincode: '560001' });
  expect([form.draft.saved.pincode, form.draft.dirty]).toEqual(['', true]);
});
