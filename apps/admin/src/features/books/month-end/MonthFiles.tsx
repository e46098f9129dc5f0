import type { MonthReport } from '@pallu/sdk/admin';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Card } from '../../../components/Card';
import { DownloadButton } from '../../../components/DownloadButton';
import { Row, Rows } from '../../../components/Rows';
import { fetchMonthZip } from '../../../data/month-end';
import { fetchMonthReport } from '../../../data/reports';
import { settingsQuery } from '../../../data/settings';

/** One that is `rare` is listed only in a month that has something for it. */
const FILES: { report: MonthReport; title: string; about: string; rare?: true }[] = [
  { report: 'register', title: 'Sales register', about: 'Every invoice, receipt and credit note' },
  { report: 'b2b', title: 'GSTR-1 B2B', about: 'Invoices to businesses', rare: true },
  { report: 'cdnr', title: 'GSTR-1 CDNR', about: 'Credit notes to businesses', rare: true },
  { report: 'exp', title: 'GSTR-1 exports', about: 'Invoices for parcels sent abroad', rare: true },
  { report: 'b2cs', title: 'GSTR-1 B2CS', about: 'Sales to consumers, by state and rate' },
  { report: 'b2cl', title: 'GSTR-1 B2CL', about: 'Large invoices to other states' },
  { report: 'cdnur', title: 'GSTR-1 CDNUR', about: 'Credit notes against those, and exports' },
  { report: 'hsn', title: 'GSTR-1 HSN', about: 'Quantities and tax by HSN code' },
  { report: 'hsn-b2b', title: 'GSTR-1 HSN, B2B', about: 'The same for businesses', rare: true },
  { report: 'documents', title: 'GSTR-1 documents', about: 'The numbers that were issued' },
];

export function MonthFiles({
  month,
  filled,
}: {
  month: string;
  filled: MonthReport[];
}): ReactElement {
  // A seller who no longer has a GSTIN has no returns to file.
  const unregistered = useQuery(settingsQuery).data?.legal.gstin === '';
  const shown = FILES.filter(
    ({ report, rare }) =>
      report === 'register' || filled.includes(report) || !(unregistered || rare),
  );
  return (
    <Card
      title="For your accountant"
      description="These go by the day of each invoice, so they can differ from the orders above."
    >
      <DownloadButton variant="filled" fetchFile={() => fetchMonthZip(month)}>
        Download all as one zip
      </DownloadButton>
      <Rows>
        {shown.map(({ report, title, about }) => (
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
        ))}
      </Rows>
    </Card>
  );
}
