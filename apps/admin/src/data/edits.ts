import type { EditChoices, EditConflict } from '@pallu/rules';
import { PalluError } from '@pallu/sdk/admin';
import { useSyncExternalStore } from 'react';

type Choice = EditChoices[string];

interface Question {
  conflict: EditConflict;
  /** Without a choice, she goes back to her form. */
  answer: (choice?: Choice) => void;
}

const questions: Question[] = [];
const changes = new EventTarget();

function ask(conflict: EditConflict): Promise<Choice | undefined> {
  return new Promise((resolve) => {
    const question: Question = {
      conflict,
      answer(choice) {
        if (questions[0] === question) questions.shift();
        changes.dispatchEvent(new Event('change'));
        resolve(choice);
      },
    };
    questions.push(question);
    changes.dispatchEvent(new Event('change'));
  });
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

export function useConflictQuestion(): Question | undefined {
  return useSyncExternalStore(subscribe, () => questions[0]);
}

export function isEditConflict(error: unknown): error is PalluError {
  return error instanceof PalluError && error.code === 'edit_conflict';
}

/** Sends an edit. Where someone else has changed the same field, it asks, notes her choice in `keep`, and sends it again. */
export async function editing<Result>(
  send: (keep: EditChoices) => Promise<Result>,
  keep: EditChoices = {},
): Promise<Result> {
  try {
    return await send(keep);
  } catch (error) {
    if (!isEditConflict(error)) throw error;
    for (const conflict of error.detail.conflicts as EditConflict[]) {
      const choice = await ask(conflict);
      if (!choice) throw error;
      keep[conflict.id] = choice;
    }
    return editing(send, keep);
  }
}
