import { Button, Checkbox } from '@mantine/core';
import { counted } from '@pallu/rules';
import type { QueueRow } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { messageOf } from '../../data/errors';
import { keysOf, savePapers, todayQuery } from '../../data/today';
import { Notice } from '../Notice';
import { Sheet } from '../Sheet';

const PAPERS = { a4: 'A4 paper', '4x6': '4 × 6 inch labels' } as const;
type Paper = keyof typeof PAPERS;

interface PrintSheetProps {
  parcels: Pick<QueueRow, 'id' | 'shipmentId' | 'labelOutdated'>[];
  /** The booking service does not take these, so it gives them no label. */
  isUnbookable?: boolean;
  onClose: () => void;
}

/** A booking service gives its own labels, so ours are left out unless they are wanted. */
export function PrintSheet({ parcels, isUnbookable, onClose }: PrintSheetProps): ReactElement {
  const today = useQuery(todayQuery);
  const service = isUnbookable ? undefined : today.data?.courierService?.name;
  const outdated = parcels.filter(({ labelOutdated }) => labelOutdated).length;
  const [wantsOurs, setWantsOurs] = useState(outdated === parcels.length);
  const labels = !service || wantsOurs;
  const print = useMutation({
    mutationFn: (paper: Paper) => savePapers({ parcels: keysOf(parcels), paper, labels }),
    onSuccess: onClose,
  });
  return (
    <Sheet title="Print labels and bills" onClose={onClose}>
      <p>One PDF: a pick list, then each parcel’s {labels && 'label and '}bill.</p>
      {service && (
        <Checkbox
          label="Print my own labels too"
          description={`${service} gives you a label when you book the courier. Tick this for parcels that you send in another way.`}
          checked={wantsOurs}
          onChange={({ target }) => setWantsOurs(target.checked)}
        />
      )}
      {outdated > 0 && (
        <Notice tone="warning">
          {labels
            ? `Throw away the old ${outdated > 1 ? 'labels' : 'label'}.`
            : `${counted(outdated, 'parcel has', 'parcels have')} an old label. For a new one, book the courier or tick the box above.`}
        </Notice>
      )}
      {(Object.keys(PAPERS) as Paper[]).map((paper) => (
        <Button
          key={paper}
          variant="default"
          disabled={today.isPending || (print.isPending && print.variables !== paper)}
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
