import { TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Live, LivePiece } from '@pallu/sdk/admin';
import { EmptyState, Tag } from '@pallu/ui';
import { Tile, Tiles } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { ClaimSheet } from './ClaimSheet';

function Standing({ live, piece }: { live: Live; piece: LivePiece }): ReactElement {
  const claims = live.claims.filter(({ number }) => number === piece.number);
  const names = claims.flatMap(({ status, buyer }) => (status === 'booked' ? buyer.name : []));
  const waiting = claims.length - names.length;
  const states = piece.variants.map(({ state }) => state);
  return (
    <>
      {!live.ended && live.showing === piece.number && <Tag tone="info">{t('On show')}</Tag>}
      {names.length > 0 && (
        <Tag tone="good">
          {names.length > 2 ? t('{count} booked', { count: names.length }) : names.join(', ')}
        </Tag>
      )}
      {names.length === 0 && !states.includes('free') && (
        <Tag>{states.includes('booked') ? t('Booked') : t('Sold')}</Tag>
      )}
      {waiting > 0 && <Tag tone="warning">{t('{count} waiting', { count: waiting })}</Tag>}
    </>
  );
}

export function Pieces({ live }: { live: Live }): ReactElement {
  const [typed, setTyped] = useState('');
  const [opened, setOpened] = useState<number>();
  const offered = live.pieces.filter(({ variants }) => variants.length > 0);
  const shown = offered.filter(({ number }) => String(number).startsWith(typed.trim()));
  const piece = offered.find(({ number }) => number === opened);

  function open(number: number | undefined): void {
    setOpened(number);
    setTyped('');
  }

  return (
    <>
      <TextInput
        aria-label={t('Find by number')}
        placeholder={t('Find by number')}
        inputMode="numeric"
        enterKeyHint="go"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyUp={({ key }) => key === 'Enter' && typed !== '' && open(shown[0]?.number)}
      />
      {shown.length === 0 && <EmptyState title={t('No products found.')} />}
      <Tiles>
        {shown.map((each) => (
          <Tile
            key={each.number}
            number={each.number}
            title={each.name}
            picture={each.image}
            label={t('No. {number}, {name}', { number: each.number, name: each.name })}
            onChoose={() => open(each.number)}
          >
            <strong>{formatRupees(each.price)}</strong>
            <Standing live={live} piece={each} />
          </Tile>
        ))}
      </Tiles>
      {piece && <ClaimSheet live={live} piece={piece} onClose={() => setOpened(undefined)} />}
    </>
  );
}
