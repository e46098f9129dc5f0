import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { Gstr3bRow } from '@pallu/sdk/admin';
import { Card, Row, Rows } from '@pallu/ui/office';
import type { ReactElement } from 'react';
import { dotted } from '../../../data/words';

export function Gstr3b({ rows }: { rows: Gstr3bRow[] }): ReactElement | null {
  const shown = rows.filter(({ taxable, igst, cgst }) => [taxable, igst, cgst].some(Boolean));
  if (shown.length === 0) return null;
  return (
    <Card
      title="GSTR-3B"
      description={t(
        'Taxable values and their tax, after credit notes. Your accountant adds your purchases.',
      )}
    >
      <Rows>
        {shown.map(({ table, about, taxable, igst, cgst, sgst }) => (
          <Row
            key={about}
            title={`${table} ${about}`}
            aside={<span className="figures">{formatRupees(taxable)}</span>}
          >
            {dotted(
              ...Object.entries({ IGST: igst, CGST: cgst, SGST: sgst }).map(
                ([head, tax]) => tax !== 0 && `${head} ${formatRupees(tax)}`,
              ),
            )}
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
