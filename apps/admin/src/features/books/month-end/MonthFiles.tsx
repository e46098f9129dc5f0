import type { MonthReport } from '@pallu/sdk/admin';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { DownloadButton } from '../../../components/DownloadButton';
import { Row, Rows } from '../../../components/Rows';
import { fetchMonthReport } from '../../../data/reports';
import { settingsQuery } from '../../../data/settings';

const FILES: { report: MonthReport; title: string; about: string }[] = [
  { report: 'register', title: 'Sales register', about: 'Every invoice, receipt and credit note' },
  { report: 'b2cs', title: 'GSTR-1 B2CS', about: 'Sales to consumers, by state and rate' },
  { report: 'b2cl', title: 'GSTR-1 B2CL', about: 'Large invoices to other states' },
  { report: 'cdnur', title: 'GSTR-1 CDNUR', about: 'Credit notes against those invoices' },
  { report: 'hsn', title: 'GSTR-1 HSN', about: 'Quantities and tax by HSN code' },
  { report: 'documents', title: 'GSTR-1 documents', about: 'The numbers that were issued' },
];

export function MonthFiles({ month }: { month: string }): ReactElement {
  // A seller who no longer has a GSTIN has no returns to file.
  const unregistered = useQuery(settingsQuery).data?.legal.gstin === '';
  return (
    <Card
      title="For your accountant"
      description="These go by the day of each invoice, so they can differ from the figures above."
    >
      <Rows>
        {FILES.filter(({ report }) => !unregistered || report === 'register').map(
          ({ report, title, about }) => (
            <Row
              key={report}
              title={title}
              aside={
                <DownloadButton
                  aria-label={`${title} as CSV`}
                  fetchFile={() => fetchMonthReport(month, report)}
                >
                  CSV
                </DownloadButton>
              }
            >
              {about}
            </Row>
          ),
        )}
      </Rows>
    </Card>
  );
}
