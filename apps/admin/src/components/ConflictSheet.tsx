import { Button } from '@mantine/core';
import { msg, say, t, type Words } from '@pallu/messages';
import { type EditConflict, isRecord } from '@pallu/rules';
import { Picture } from '@pallu/ui';
import { Sheet, SheetButtons } from '@pallu/ui/office';
import type { ReactElement, ReactNode } from 'react';
import { useConflictQuestion } from '../data/edits';
import { dotted } from '../data/words';
import classes from './ConflictSheet.module.css';

/** For fields that have no input of their name. Any other is spelled out from its name in code. */
const LABELS: Record<string, Words | undefined> = {
  regularPrice: msg('Price'),
  listPrice: msg('Before discount'),
  sku: 'SKU',
  variants: msg('Option'),
  pieces: msg('Piece'),
  imageUrl: msg('Desktop picture'),
  mobileImageUrl: msg('Phone picture'),
  blocks: msg('Part of the page'),
  sections: msg('Home page'),
  accent: msg('Colour'),
  name: msg('Name'),
  title: msg('Title'),
  price: msg('Price'),
  stock: msg('Stock'),
  cost: msg('Cost'),
  code: msg('Code'),
  description: msg('Description'),
  category: msg('Category'),
  status: msg('Status'),
  note: msg('Note'),
  text: msg('Text'),
  link: msg('Link'),
  image: msg('Picture'),
  messages: msg('Messages'),
  zones: msg('Zones'),
  pages: msg('Pages'),
};
type Input = HTMLElement & Partial<Pick<HTMLSelectElement, 'labels' | 'options'>>;

const FOR_PROGRAMS = ['_id', 'id', 'key', 'takenAt', 'type', 'options', 'held', 'priorPrice'];
const PICTURE = /^https?:.*\.(webp|jpe?g|png)$/i;

function spelledOut(name: string): string {
  const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return say(LABELS[name] ?? words.replace(/^./, (first) => first.toUpperCase()));
}

/** The input of the open form that holds a field, if it is in no list. */
function inputOf({ path }: EditConflict): Input | undefined {
  if (path.some((step) => typeof step === 'number')) return undefined;
  const names = [path.at(-1), path.join('.')];
  return names.flatMap((name) => [...document.getElementsByName(String(name))]).at(-1);
}

function labelOf(conflict: EditConflict): string {
  const { path, entry } = conflict;
  const at = path.findLastIndex((step) => typeof step === 'number');
  const field = spelledOut(String(path.findLast((step) => typeof step === 'string')));
  if (at < 0) return inputOf(conflict)?.labels?.[0]?.textContent ?? field;
  const numbered = `${spelledOut(String(path[at - 1]))} ${Number(path[at]) + 1}`;
  const isOnlyVariant = path[0] === 'variants' && entry === '';
  return dotted(!isOnlyVariant && (entry || numbered), at < path.length - 1 && field) || field;
}

function draw(value: unknown): ReactNode {
  if (Array.isArray(value)) return value.map((each, index) => <div key={index}>{draw(each)}</div>);
  if (isRecord(value))
    return Object.entries(value)
      .filter(([name, inner]) => !FOR_PROGRAMS.includes(name) && (inner ?? '') !== '')
      .map(([name, inner]) => (
        <div key={name}>
          <span className="muted">{spelledOut(name)}</span> {draw(inner)}
        </div>
      ));
  if (typeof value === 'boolean') return value ? t('Yes') : t('No');
  const text = String(value);
  return PICTURE.test(text) ? (
    <Picture src={text} alt={t('The picture')} sizes="96px" className={classes.picture} />
  ) : (
    text
  );
}

function Value({
  conflict,
  side,
}: {
  conflict: EditConflict;
  side: 'was' | 'mine' | 'theirs';
}): ReactNode {
  const { path, [side]: value } = conflict;
  if (value === null && typeof path.at(-1) === 'number') return t('Removed');
  if (value === null && path.at(-1) === 'stock') return t('Not counted');
  if (value === null || value === '') return t('Empty');
  if (value === 'archived' && path.join() === 'status') return t('Deleted');
  const option = [...(inputOf(conflict)?.options ?? [])].find((each) => each.value === value);
  return option?.text ?? draw(value);
}

/** Asks, for any form of the back office, which of two changes to one field stands. */
export function ConflictSheet(): ReactElement | null {
  const question = useConflictQuestion();
  if (!question) return null;
  const { conflict, answer } = question;
  const isStock = conflict.path.at(-1) === 'stock';

  return (
    <Sheet
      key={conflict.id}
      title={t('This changed while you were editing')}
      onClose={() => answer()}
    >
      <h3>{labelOf(conflict)}</h3>
      <dl className={`written ${classes.sides}`}>
        {isStock && conflict.was !== null && (
          <div>
            <dt>{t('When you opened it')}</dt>
            <dd>
              <Value conflict={conflict} side="was" />
            </dd>
          </div>
        )}
        <div>
          <dt>{t('Theirs, saved now')}</dt>
          <dd>
            <Value conflict={conflict} side="theirs" />
          </dd>
        </div>
        <div>
          <dt>{t('Mine')}</dt>
          <dd>
            <Value conflict={conflict} side="mine" />
          </dd>
        </div>
      </dl>
      {isStock && (
        <p>{t('An order may have changed the stock. Close this to type another number.')}</p>
      )}
      <p className="muted small">
        {t('This choice is only for what is shown here. All other changes are kept.')}
      </p>
      <SheetButtons>
        <Button variant="default" onClick={() => answer('theirs')}>
          {t('Keep theirs')}
        </Button>
        <Button variant="default" onClick={() => answer('mine')}>
          {t('Keep mine')}
        </Button>
      </SheetButtons>
    </Sheet>
  );
}
