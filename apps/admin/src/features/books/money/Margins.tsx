import { t } from '@pallu/messages';
import type { Money } from '@pallu/sdk/admin';
import { Card, Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { paths } from '../../../data/paths';
import { Amount } from './Amount';

export function Margins({ money: { resellers } }: { money: Money }): ReactElement {
  return (
    <Card title={t('Resellers’ margins')}>
      <Rows>
        {resellers.map(({ customerId, name, amount }) => (
          <Row
            key={customerId}
            title={name}
            to={paths.customer(customerId)}
            aside={<Amount rupees={Math.abs(amount)} />}
          >
            {amount < 0 ? t('She owes you') : t('Margin due')}
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
