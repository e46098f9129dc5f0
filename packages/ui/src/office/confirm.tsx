import { Button } from '@mantine/core';
import { msg, say, t, type Words } from '@pallu/messages';
import { createContext, type ReactElement, type ReactNode, use, useState } from 'react';
import { Sheet, SheetButtons } from './Sheet';

export interface Question {
  title: Words;
  message: Words;
  /** The words on the button that goes ahead. */
  action: Words;
  cancel?: Words;
}

export const DISCARD_QUESTION: Question = {
  title: msg('Discard your changes?'),
  message: msg('What you have changed here has not been saved.'),
  action: msg('Discard'),
  cancel: msg('Keep editing'),
};

type Confirm = (question: Question, onYes: () => void) => void;

const ConfirmContext = createContext<Confirm | undefined>(undefined);

/** Asks before something that cannot be undone, and does it only on a yes. */
export function useConfirm(): Confirm {
  const confirm = use(ConfirmContext);
  if (!confirm) throw new Error('useConfirm must be used within a ConfirmProvider');
  return confirm;
}

interface QuestionSheetProps {
  question: Question;
  onAnswer: (yes: boolean) => void;
}

export function QuestionSheet({ question, onAnswer }: QuestionSheetProps): ReactElement {
  return (
    <Sheet title={say(question.title)} onClose={() => onAnswer(false)}>
      <p>{say(question.message)}</p>
      <SheetButtons>
        <Button variant="default" data-autofocus onClick={() => onAnswer(false)}>
          {say(question.cancel ?? t('Cancel'))}
        </Button>
        <Button onClick={() => onAnswer(true)}>{say(question.action)}</Button>
      </SheetButtons>
    </Sheet>
  );
}

export function ConfirmProvider({ children }: { children: ReactNode }): ReactElement {
  const [asked, setAsked] = useState<{ question: Question; onYes: () => void }>();

  function answer(yes: boolean): void {
    setAsked(undefined);
    if (yes) asked?.onYes();
  }

  return (
    <ConfirmContext value={(question, onYes) => setAsked({ question, onYes })}>
      {children}
      {asked && <QuestionSheet question={asked.question} onAnswer={answer} />}
    </ConfirmContext>
  );
}
