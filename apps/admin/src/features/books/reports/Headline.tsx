import { say, t } from '@pallu/messages';
import type { Earnings } from '@pallu/sdk/admin';
import { Figures } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { FIGURES, GAPS, isBlank, wordEarlierFigure, wordFigure } from './figures';

const CHIEF = ['netSales', 'left', 'orders'] as const;

export function Headline({ report: { now, before } }: { report: Earnings }): ReactElement {
  const isEstimate = Object.values(GAPS).some((gap) => now[gap] > 0);
  const figures = CHIEF.map((figure) => {
    const earlier = !isBlank(before) && wordEarlierFigure(before, figure);
    return [
      say(FIGURES[figure]),
      {
        value: wordFigure(now, figure),
        tone: figure !== 'orders' && now[figure] > 0 && 'good',
        note: figure === 'left' && isEstimate ? t('Some costs are missing. See below.') : earlier,
      },
    ] as const;
  });
  return <Figures figures={Object.fromEntries(figures)} />;
}
