import { t } from '@pallu/messages';
import type { MonthProblem } from '@pallu/sdk/admin';
import { Card, Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { paths } from '../../../data/paths';

function placeToMend({ kind, orderId }: MonthProblem): string | undefined {
  if (orderId) return paths.order(orderId);
  if (kind === 'business-settings') return paths.settingsSection('tax');
  return kind === 'export-settings' ? paths.settingsSection('zones') : undefined;
}

/** Missing HSN codes have a card of their own, where they are given. */
export function MonthProblems({ problems }: { problems: MonthProblem[] }): ReactElement | null {
  const shown = problems.filter(({ kind }) => kind !== 'hsn');
  if (shown.length === 0) return null;
  return (
    <Card title={t('To check first')}>
      <Rows>
        {shown.map((each) => (
          <Row key={each.problem} title={each.problem} to={placeToMend(each)}>
            {each.fix}
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
