import { msg, type Phrase, say } from '@pallu/messages';
import type { Finding } from '@pallu/sdk/admin';
import { Tag, type Tone } from '@pallu/ui';
import { Row } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';

const STATES: Record<Finding['state'], [words: Phrase, tone: Tone]> = {
  failed: [msg('Failed'), 'bad'],
  warning: [msg('Please check'), 'warning'],
  ok: [msg('Working'), 'good'],
  off: [msg('Not set up'), 'neutral'],
};

/** Advice is written for a terminal too, with its commands between backticks. */
function withCommands(advice: string): ReactNode[] {
  return advice
    .split('`')
    .map((part, index) => (index % 2 === 1 ? <code key={part}>{part}</code> : part));
}

interface FindingRowProps {
  /** It has no state while it is being checked. */
  finding: Pick<Finding, 'name'> & Partial<Finding>;
  actions?: ReactNode;
  children?: ReactNode;
}

export function FindingRow({ finding, actions, children }: FindingRowProps): ReactElement {
  const { name, state, detail, advice } = finding;
  const tag = state && <Tag tone={STATES[state][1]}>{say(STATES[state][0])}</Tag>;
  return (
    <Row title={name} aside={tag} actions={actions}>
      {detail && <p>{detail}</p>}
      {advice && <p>{withCommands(advice)}</p>}
      {children}
    </Row>
  );
}
