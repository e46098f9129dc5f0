import { ErrorState, LoadingState } from '@pallu/ui';
import type { ReactElement } from 'react';
import { usePageText } from '../../data/content';
import { usePageFacts } from '../../data/on-server';
import type { WrittenPage } from '../../data/paths';

/** The seller's own words, as plain paragraphs. */
export function WrittenText({ name }: Pick<WrittenPage, 'name'>): ReactElement | null {
  const { data, error, refetch } = usePageText(name);
  usePageFacts({ text: data });
  if (data === '') return null;
  if (!data) {
    return error ? (
      <ErrorState message={error.message} onRetry={() => void refetch()} />
    ) : (
      <LoadingState />
    );
  }
  return (
    <div className="stack typed-text">
      {data.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}
