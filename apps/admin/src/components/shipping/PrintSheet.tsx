import { Button } from '@mantine/core';
import { FormError } from '@pallu/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { messageOf } from '../../data/errors';
import { savePapers } from '../../data/today';
import { Sheet } from '../Sheet';

const PAPERS = { a4: 'A4 paper', '4x6': '4 × 6 inch labels' } as const;
type Paper = keyof typeof PAPERS;

export function PrintSheet({ ids, onClose }: { ids: string[]; onClose: () => void }): ReactElement {
  const print = useMutation({
    mutationFn: (paper: Paper) => savePapers({ ids, paper }),
    onSuccess: onClose,
  });
  return (
    <Sheet title="Print papers" onClose={onClose}>
      <p>One PDF: a pick list, then each parcel’s label and invoice.</p>
      {(Object.keys(PAPERS) as Paper[]).map((paper) => (
        <Button
          key={paper}
          variant="default"
          disabled={print.isPending && print.variables !== paper}
          loading={print.isPending && print.variables === paper}
          onClick={() => print.mutate(paper)}
        >
          {PAPERS[paper]}
        </Button>
      ))}
      <FormError message={print.isError ? messageOf(print.error) : undefined} />
    </Sheet>
  );
}
