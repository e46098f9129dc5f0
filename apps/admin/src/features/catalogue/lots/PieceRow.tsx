import { t } from '@pallu/messages';
import { MAX_PRICE, suggestName, toPaise } from '@pallu/rules';
import type { LotPiece } from '@pallu/sdk/admin';
import { MoneyInput } from '@pallu/ui/office';
import { type KeyboardEvent, memo, type ReactElement, useState } from 'react';
import { checkOptionalNumber, parseNumber, toTyped } from '../../../data/typed-values';
import { describePiece, mainKey } from './grouping';
import classes from './Lots.module.css';
import { Thumbnail } from './Thumbnail';
import { type UploadQueue, useUpload } from './upload-queue';
import type { EditSheet } from './use-sheet';

interface PieceRowProps {
  piece: LotPiece;
  number: number;
  fabric: string;
  kind: string;
  /** The seller has tried to publish, so a missing price is now a fault. */
  insistent: boolean;
  queue: UploadQueue;
  edit: EditSheet;
  onOpen: (key: string) => void;
}

export function priceFieldId(number: number): string {
  return `piece-price-${number}`;
}

function priceOf(typed: string): number | null {
  const price = parseNumber(typed);
  return price > 0 && price <= MAX_PRICE ? toPaise(price) / 100 : null;
}

function Shot({ queue, photoKey }: { queue: UploadQueue; photoKey: string }): ReactElement {
  return <Thumbnail upload={useUpload(queue, photoKey)} />;
}

/** Memoised, since a key pressed in one of 240 rows must not redraw the others. */
export const PieceRow = memo(function PieceRow({
  piece,
  number,
  fabric,
  kind,
  insistent,
  queue,
  edit,
  onOpen,
}: PieceRowProps): ReactElement {
  const key = mainKey(piece);
  const main = useUpload(queue, key);
  const [typed, setTyped] = useState('');
  // Regrouping can change the price from outside, and then what was typed no longer stands.
  const shown = priceOf(typed) === piece.price ? typed : toTyped(piece.price);
  const name =
    piece.name || suggestName(main?.state === 'arrived' ? main.photo.colours : [], fabric, kind);

  function type(text: string): void {
    setTyped(text);
    edit(({ pieces }) => ({ pieces: describePiece(pieces, key, { price: priceOf(text) }) }));
  }

  function moveOn(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter') return;
    const next = document.getElementById(priceFieldId(number + 1));
    if (!next) event.currentTarget.blur();
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: 'center' });
  }

  return (
    <li className={classes.piece}>
      <button
        type="button"
        className={classes.shots}
        aria-label={t('Edit piece {number}, {count, plural, one {# photo} other {# photos}}', {
          number,
          count: piece.photos.length,
        })}
        onClick={() => onOpen(key)}
      >
        {piece.photos.map((photo) => (
          <Shot key={photo.key} queue={queue} photoKey={photo.key} />
        ))}
      </button>
      <MoneyInput
        id={priceFieldId(number)}
        className={classes.price}
        aria-label={t('Price of piece {number}', { number })}
        placeholder={t('Price')}
        enterKeyHint="next"
        value={shown}
        error={
          piece.price === null &&
          (insistent || shown !== '') &&
          (checkOptionalNumber(shown) ?? t('Type a price.'))
        }
        onChange={({ target }) => type(target.value)}
        onKeyDown={moveOn}
      />
      <p className={`small ${classes.name}`}>
        <span className="muted figures">{number}.</span> {name}
      </p>
    </li>
  );
});
