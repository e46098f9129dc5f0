import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import { ActionBar, Card, FilePickButton, Notice, Page } from '@pallu/ui/office';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useWayBack } from '../components/way-back';
import { messageOf } from '../data/errors';
import { paths } from '../data/paths';
import { previewRemittances, recordRemittances, todayQuery } from '../data/today';
import { RemittanceReview } from '../features/shipping/cash/RemittanceReview';

export function CourierCashPage(): ReactElement {
  const record = useMutation({ mutationFn: recordRemittances });
  const preview = useMutation({ mutationFn: previewRemittances, onMutate: () => record.reset() });
  const overdue = useQuery(todayQuery).data?.queues.cash.rows.filter((row) => row.overdue) ?? [];
  const report = record.data ?? preview.data;
  const to = useWayBack(paths.today);
  const back = { to, label: to.startsWith(paths.money) ? t('Money') : t('Today') };

  return (
    <Page narrow title={t('COD report')} back={back}>
      <Card>
        <p>
          {t(
            'Upload the courier’s COD report, as CSV or Excel. You see what it pays for before anything is recorded, and no row is recorded twice.',
          )}
        </p>
        <div>
          <FilePickButton
            accept=".csv,.xlsx,.xls,text/csv"
            busy={preview.isPending}
            onPick={(file) => preview.mutate(file)}
          >
            {t('Choose the report')}
          </FilePickButton>
        </div>
      </Card>
      {preview.isError && <Notice tone="bad">{messageOf(preview.error)}</Notice>}
      {record.data && (
        <Notice tone="good">
          {t('Recorded {amount}.', { amount: formatRupees(record.data.total) })}
        </Notice>
      )}
      {preview.data && !record.data && (
        <Notice>
          {preview.data.total > 0
            ? t('The amounts are from the column “{amountColumn}”.', {
                amountColumn: preview.data.amountColumn,
              })
            : t('This report has nothing new to record.')}
        </Notice>
      )}
      {overdue.length > 0 && (
        <Notice tone="warning">
          <Link to={`${paths.today}?queue=cash`}>
            {t(
              '{count, plural, one {The cash for # parcel is overdue.} other {The cash for # parcels is overdue.}}',
              { count: overdue.length },
            )}
          </Link>
        </Notice>
      )}
      {report && <RemittanceReview report={report} />}
      {preview.isSuccess && preview.data.total > 0 && !record.data && (
        <ActionBar failure={record.isError ? messageOf(record.error) : undefined}>
          <Button loading={record.isPending} onClick={() => record.mutate(preview.variables)}>
            {t('Record {amount}', { amount: formatRupees(preview.data.total) })}
          </Button>
        </ActionBar>
      )}
    </Page>
  );
}
