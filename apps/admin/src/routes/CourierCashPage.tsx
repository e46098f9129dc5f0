import { Button } from '@mantine/core';
import { counted, formatMoney } from '@pallu/rules';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ActionBar } from '../components/ActionBar';
import { Card } from '../components/Card';
import { FilePickButton } from '../components/FilePickButton';
import { Notice } from '../components/Notice';
import { Page } from '../components/Page';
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
  const back = { to, label: to.startsWith(paths.money) ? 'Money' : 'Today' };

  return (
    <Page narrow title="The courier’s cash" back={back}>
      <Card>
        <p>
          Upload the courier’s COD report (remittance sheet), as CSV or Excel. You see what it pays
          for before anything is recorded, and no row is recorded twice.
        </p>
        <div>
          <FilePickButton
            accept=".csv,.xlsx,.xls,text/csv"
            busy={preview.isPending}
            onPick={(file) => preview.mutate(file)}
          >
            Choose the sheet
          </FilePickButton>
        </div>
      </Card>
      {preview.isError && <Notice tone="bad">{messageOf(preview.error)}</Notice>}
      {record.data && <Notice tone="good">Recorded {formatMoney(record.data.total)}.</Notice>}
      {preview.data && !record.data && (
        <Notice>
          {preview.data.total > 0
            ? `The amounts are from the column “${preview.data.amountColumn}”.`
            : 'This sheet has nothing new to record.'}
        </Notice>
      )}
      {overdue.length > 0 && (
        <Notice tone="warning">
          <Link to={`${paths.today}?queue=cash`}>
            The cash for {counted(overdue.length, 'parcel')} is overdue.
          </Link>
        </Notice>
      )}
      {report && <RemittanceReview report={report} />}
      {preview.isSuccess && preview.data.total > 0 && !record.data && (
        <ActionBar failure={record.isError ? messageOf(record.error) : undefined}>
          <Button loading={record.isPending} onClick={() => record.mutate(preview.variables)}>
            Record {formatMoney(preview.data.total)}
          </Button>
        </ActionBar>
      )}
    </Page>
  );
}
