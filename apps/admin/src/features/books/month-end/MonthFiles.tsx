import { msg, type Phrase, say, t, type Words } from '@pallu/messages';
import type { MonthReport } from '@pallu/sdk/admin';
import { Card, Row, Rows } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { DownloadButton } from '../../../components/DownloadButton';
import { fetchMonthZip } from '../../../data/month-end';
import { fetchMonthReport } from '../../../data/reports';
import { settingsQuery } from '../../../data/settings';

/** One that is `rare` is listed only in a month that has something for it. */
const FILES: { report: MonthReport; title: Words; about: Phrase; rare?: true }[] = [
  {
    report: 'register',
    title: msg('Sales register'),
    about: msg('Every invoice, receipt and credit note'),
  },
  { report: 'b2b', title: 'GSTR-1 B2B', about: msg('Invoices to businesses'), rare: true },
  { report: 'cdnr', title: 'GSTR-1 CDNR', about: msg('Credit notes to businesses'), rare: true },
  {
    report: 'exp',
    title: msg('GSTR-1 exports'),
    about: msg('Invoices for parcels sent abroad'),
    rare: true,
  },
  { report: 'b2cs', title: 'GSTR-1 B2CS', about: msg('Sales to consumers, by state and rate') },
  { report: 'b2cl', title: 'GSTR-1 B2CL', about: msg('Large invoices to other states') },
  {
    report: 'cdnur',
    title: 'GSTR-1 CDNUR',
    about: msg('Credit notes for large invoices and exports'),
  },
  { report: 'hsn', title: 'GSTR-1 HSN', about: msg('Quantities and tax by HSN code') },
  {
    report: 'hsn-b2b',
    title: 'GSTR-1 HSN, B2B',
    about: msg('Quantities and tax by HSN code, for businesses'),
    rare: true,
  },
  {
    report: 'documents',
    title: msg('GSTR-1 documents'),
    about: msg('The invoice numbers that were used'),
  },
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
      title={t('For your accountant')}
      description={t(
        'These go by the day of each invoice, so they can differ from the orders above.',
      )}
    >
      <DownloadButton variant="filled" fetchFile={() => fetchMonthZip(month)}>
        {t('Download all as one zip')}
      </DownloadButton>
      <Rows>
        {shown.map(({ report, title, about }) => (
          <Row
            key={report}
            title={say(title)}
            aside={
              <DownloadButton
                aria-label={t('{title} as CSV', { title })}
                fetchFile={() => fetchMonthReport(month, report)}
              >
                {t('CSV')}
              </DownloadButton>
            }
          >
            {say(about)}
          </Row>
        ))}
      </Rows>
    </Card>
  );
}
