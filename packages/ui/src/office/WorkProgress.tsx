import { Progress } from '@mantine/core';
import { t } from '@pallu/messages';
import type { ReactElement } from 'react';

interface WorkProgressProps {
  label: string;
  done: number;
  total: number;
}

export function WorkProgress({ label, done, total }: WorkProgressProps): ReactElement {
  return (
    <div>
      <p className="muted small" role="status">
        {label}: {t('{done} of {total}', { done, total })}
      </p>
      <Progress value={(100 * done) / Math.max(total, 1)} aria-label={label} size="sm" mt={4} />
    </div>
  );
}
