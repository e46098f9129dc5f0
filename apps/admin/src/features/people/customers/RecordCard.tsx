import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import type { CustomerDetail } from '@pallu/sdk';
import { Card, Row, Rows, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { DownloadButton } from '../../../components/DownloadButton';
import { useAction } from '../../../components/use-action';
import {
  eraseCustomer,
  fetchCustomerData,
  nameOf,
  separateCustomers,
} from '../../../data/customers';
import { paths } from '../../../data/paths';
import { CreditDialog } from './CreditDialog';
import { MergeSheet } from './MergeSheet';
import { ResellerDialog } from './ResellerDialogs';

const ERASE = {
  title: msg('Erase this customer?'),
  message: msg(
    'The name, phone, email, addresses, measurements and notes are deleted forever. Any block is removed, and the order links stop working. Invoices and amounts stay, as the tax law requires.',
  ),
  action: msg('Erase'),
};

/** What is rarely done to a record: merging, handing over and erasing. */
export function RecordCard({ customer }: { customer: CustomerDetail }): ReactElement {
  const { _id, merged } = customer;
  const [merging, setMerging] = useState(false);
  const [enrolling, setEnrolling] = useState(false);
  const [giving, setGiving] = useState(false);
  const confirm = useConfirm();
  const navigate = useNavigate();
  const separate = useAction((id: string) => separateCustomers(_id, id), { done: t('Separated') });
  const erase = useAction(() => eraseCustomer(_id), { done: ({ message }) => message });
  const leave = (): void => void navigate(paths.customers, { replace: true });

  return (
    <Card title={t('This record')}>
      {merged.length > 0 && (
        <Rows>
          {merged.map((other) => (
            <Row
              key={other._id}
              title={nameOf(other)}
              aside={
                <Button
                  variant="subtle"
                  size="compact-sm"
                  disabled={separate.busy}
                  onClick={() => separate.run(other._id)}
                >
                  {t('Separate')}
                </Button>
              }
            >
              {t('Merged in: {name}', { name: other.phone || other.email })}
            </Row>
          ))}
        </Rows>
      )}
      <div className="inline">
        <Button variant="default" onClick={() => setMerging(true)}>
          {t('Merge with another')}
        </Button>
        {!customer.reseller && (
          <Button variant="default" onClick={() => setEnrolling(true)}>
            {t('Make her a reseller')}
          </Button>
        )}
        {customer.creditHistory.length === 0 && (
          <Button variant="default" onClick={() => setGiving(true)}>
            {t('Give store credit')}
          </Button>
        )}
        <DownloadButton fetchFile={() => fetchCustomerData(_id)}>
          {t('All their data')}
        </DownloadButton>
        <Button
          variant="default"
          loading={erase.busy}
          onClick={() => confirm(ERASE, () => erase.run(undefined, leave))}
        >
          {t('Erase')}
        </Button>
      </div>
      {giving && (
        <CreditDialog customer={customer} kind="goodwill" onClose={() => setGiving(false)} />
      )}
      {merging && <MergeSheet customer={customer} onClose={() => setMerging(false)} />}
      {enrolling && <ResellerDialog customer={customer} onClose={() => setEnrolling(false)} />}
    </Card>
  );
}
