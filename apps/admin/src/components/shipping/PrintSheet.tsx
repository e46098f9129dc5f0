import { Button, Checkbox } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import type { QueueRow } from '@pallu/sdk';
import { FormError } from '@pallu/ui';
import { Notice, Sheet } from '@pallu/ui/office';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { messageOf } from '../../data/errors';
import { keysOf, savePapers, todayQuery } from '../../data/today';

const PAPERS = { a4: msg('A4 paper'), '4x6': msg('4 × 6 inch labels') };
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
    <Sheet title={t('Print labels and bills')} onClose={onClose}>
      <p>
        {labels
          ? t('One PDF: a pick list, then each parcel’s label and bill.')
          : t('One PDF: a pick list, then each parcel’s bill.')}
      </p>
      {service && (
        <Checkbox
          label={t('Print my own labels too')}
          description={t(
            '{service} gives you a label when you book the courier. Tick this for parcels that you send in another way.',
            { service },
          )}
          checked={wantsOurs}
          onChange={({ target }) => setWantsOurs(target.checked)}
        />
      )}
      {outdated > 0 && (
        <Notice tone="warning">
          {labels
            ? t(
                '{count, plural, one {Throw away the old label.} other {Throw away the old labels.}}',
                { count: outdated },
              )
            : t(
                '{count, plural, one {# parcel has an old label. For a new one, book the courier or tick the box above.} other {# parcels have an old label. For a new one, book the courier or tick the box above.}}',
                { count: outdated },
              )}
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
          {say(PAPERS[paper])}
        </Button>
      ))}
      <FormError message={print.isError ? messageOf(print.error) : undefined} />
    </Sheet>
  );
}
