import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatDate, formatRupees } from '@pallu/rules';
import type { CustomerDetail, ResellerAccount } from '@pallu/sdk';
import { Card, Figures, Fold, Row, Rows, useConfirm } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../../../components/Loaded';
import { useAction } from '../../../components/use-action';
import { paths } from '../../../data/paths';
import {
  makeResellerLink,
  removePayout,
  resellerAccountQuery,
  revokeResellerLink,
} from '../../../data/resellers';
import { dotted } from '../../../data/words';
import { PrivateLink } from './PrivateLink';
import { PayoutDialog, ResellerDialog } from './ResellerDialogs';

interface AccountProps {
  customer: CustomerDetail;
  account: ResellerAccount;
}

const REVOKE = {
  title: msg('Stop her link?'),
  message: msg('It stops working for everyone who has it. You can then make a new one.'),
  action: msg('Stop link'),
};

const REMOVE = {
  title: msg('Remove this payment?'),
  message: msg('Do this only if it was recorded by mistake.'),
  action: msg('Remove payment'),
};

function ResellerLink({ customer: { _id, phone }, account: { url } }: AccountProps): ReactElement {
  const confirm = useConfirm();
  const make = useAction(() => makeResellerLink(_id));
  const revoke = useAction(() => revokeResellerLink(_id));
  if (!url)
    return (
      <Button variant="default" loading={make.busy} onClick={() => make.run()}>
        {t('Make her private link')}
      </Button>
    );
  return (
    <PrivateLink
      label={t('Her private link')}
      description={t('It shows her prices and takes orders in her name. Send it only to her.')}
      url={url}
      phone={phone}
      stopping={revoke.busy}
      onStop={() => confirm(REVOKE, revoke.run)}
    />
  );
}

function Statement({ customer, account: { orders, payouts } }: AccountProps): ReactElement {
  const confirm = useConfirm();
  const remove = useAction((id: string) => removePayout(customer._id, id), {
    done: t('Payment removed'),
  });
  return (
    <Fold title={t('Statement')}>
      <Rows>
        {orders.map(({ _id, number, name, earned, text, createdAt }) => (
          <Row
            key={_id}
            title={dotted(`#${number}`, name)}
            to={paths.order(_id)}
            aside={formatRupees(earned)}
          >
            {dotted(formatDate(createdAt), text)}
          </Row>
        ))}
        {payouts.map(({ _id, amount, createdAt }) => (
          <Row
            key={_id}
            title={amount > 0 ? t('Margin that you paid her') : t('Margin that she paid back')}
            aside={formatRupees(-amount)}
            actions={
              <Button
                variant="subtle"
                size="compact-sm"
                disabled={remove.busy}
                onClick={() => confirm(REMOVE, () => remove.run(_id))}
              >
                {t('Remove payment')}
              </Button>
            }
          >
            {formatDate(createdAt)}
          </Row>
        ))}
      </Rows>
    </Fold>
  );
}

/** For a reseller, or one who was and has a margin to settle. */
export function ResellerCard({ customer }: { customer: CustomerDetail }): ReactElement {
  const { _id, reseller, marginDue } = customer;
  const [open, setOpen] = useState<'terms' | 'payout'>();
  const query = useQuery(resellerAccountQuery(_id));
  const Dialog = open && { terms: ResellerDialog, payout: PayoutDialog }[open];
  const owed = marginDue < 0 ? t('She owes you') : t('Margin due');
  return (
    <Card
      title={t('Reseller')}
      description={
        reseller
          ? dotted(reseller.name, t('{percent}% off', { percent: reseller.percentOff }))
          : undefined
      }
      action={
        <Button variant="subtle" size="compact-sm" onClick={() => setOpen('terms')}>
          {t('Edit')}
        </Button>
      }
    >
      <Figures figures={{ [owed]: formatRupees(Math.abs(marginDue)) }} />
      {marginDue !== 0 && <Button onClick={() => setOpen('payout')}>{t('Record payment')}</Button>}
      <Loaded query={query}>
        {(account) => (
          <>
            {account.orders.length > 0 && <Statement customer={customer} account={account} />}
            {reseller && !customer.blocked && (
              <ResellerLink customer={customer} account={account} />
            )}
          </>
        )}
      </Loaded>
      {Dialog && <Dialog customer={customer} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}
