import { Button, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { describePrice } from '@pallu/rules';
import type { ResellerPiece } from '@pallu/sdk';
import { EmptyState, ErrorState, LoadingState, Pagination, Picture, ProductGrid } from '@pallu/ui';
import { type ReactElement, useDeferredValue, useState } from 'react';
import { PIECES_ON_A_PAGE, usePieces } from '../../data/reseller';
import classes from './Reseller.module.css';

type Choose = (piece: ResellerPiece) => void;

function Piece({ piece, onChoose }: { piece: ResellerPiece; onChoose: Choose }): ReactElement {
  const { code, name, image, photos, unit, variants } = piece;
  const least = Math.min(...variants.map(({ price }) => price));
  return (
    <article className={classes.piece} aria-label={name}>
      <Picture src={image} alt="" sizes="(min-width: 768px) 25vw, 50vw" />
      <p className="eyebrow muted">{code}</p>
      <p>{name}</p>
      <p className="figures">{describePrice(least, unit === 'metre' ? 1 : undefined)}</p>
      {photos.map((photo, index) => (
        <a
          key={photo}
          href={photo}
          className="text-action"
          download
          target="_blank"
          rel="noreferrer"
        >
          {t('Download photo {number}', { number: index + 1 })}
        </a>
      ))}
      <Button variant="outline" onClick={() => onChoose(piece)}>
        {t('Order this')}
      </Button>
    </article>
  );
}

export function Pieces({ token, onChoose }: { token: string; onChoose: Choose }): ReactElement {
  const [{ q, page }, setAsked] = useState({ q: '', page: 1 });
  const { data, error, refetch } = usePieces(token, useDeferredValue(q.trim()), page);
  return (
    <div className="stack">
      <TextInput
        type="search"
        label={t('Search')}
        maxLength={200}
        value={q}
        onChange={({ target }) => setAsked({ q: target.value, page: 1 })}
      />
      {error && <ErrorState message={error.message} onRetry={() => void refetch()} />}
      {!data && !error && <LoadingState />}
      {data?.total === 0 && <EmptyState title={t('No products found.')} />}
      <ProductGrid>
        {data?.items.map((piece) => (
          <Piece key={piece._id} piece={piece} onChoose={onChoose} />
        ))}
      </ProductGrid>
      <Pagination
        page={page}
        pageCount={Math.ceil((data?.total ?? 0) / PIECES_ON_A_PAGE)}
        onChange={(next) => {
          setAsked({ q, page: next });
          scrollTo(0, 0);
        }}
      />
    </div>
  );
}
