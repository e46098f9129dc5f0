import { Button } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatDate, formatRupees } from '@pallu/rules';
import type { CustomerDetail } from '@pallu/sdk';
import { Card, Figures, Fold, Row, Rows, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { makeCreditLink, revokeCreditLink, undoCredit } from '../../../data/credit';
import { paths } from '../../../data/paths';
import { CreditDialog, type CreditKind } from './CreditDialog';
import { PrivateLink } from './PrivateLink';

interface Props {
  customer: CustomerDetail;
}

const UNDO = {
  title: msg('Was it recorded by mistake?'),
  message: msg('Her store credit is corrected. What she has already spent is not taken back.'),
  action: msg('Undo'),
};

function CreditLink({ customer: { _id, phone } }: Props): ReactElement {
  const [url, setUrl] = useState<string>();
  const make = useAction(async () => setUrl(await makeCreditLink(_id)));
  const revoke = useAction(() => revokeCreditLink(_id), { done: ({ message }) => message });
  if (!url)
    return (
      <Button variant="default" loading={make.busy} onClick={() => make.run()}>
        {t('Her link to spend it')}
      </Button>
    );
  return (
    <PrivateLink
      label={t('Her link to spend it')}
      description={t('Whoever has this link can spend her credit. Send it only to her.')}
      url={url}
      phone={phone}
      stopping={revoke.busy}
      onStop={() => revoke.run(undefined, () => setUrl(undefined))}
    />
  );
}

function History({ customer }: Props): ReactElement {
  const confirm = useConfirm();
  const undo = useAction((id: string) => undoCredit(customer._id, id), { done: t('Undone') });
  return (
    <Fold title={t('History')}>
      <Rows>
        {customer.creditHistory.map(({ _id, orderId, amount, text, undoable, createdAt }) => (
          <Row
            key={_id}
            title={text}
            to={orderId ? paths.order(orderId) : undefined}
            aside={<span className="figures">{formatRupees(amount)}</span>}
            actions={
              undoable && (
                <Button
                  variant="subtle"
                  size="compact-sm"
                  disabled={undo.busy}
                  onClick={() => confirm(UNDO, () => undo.run(_id))}
                >
                  {t('Undo')}
                </Button>
              )
            }
          >
            {formatDate(createdAt)}
          </Row>
        ))}
      </Rows>
    </Fold>
  );
}

/** For a customer who has, or has had, store credit. */
export function CreditCard({ customer }: Props): ReactElement {
  const [open, setOpen] = useState<CreditKind>();
  return (
    <Card title={t('Store credit')}>
      <Figures figures={{ [t('You owe her')]: formatRupees(customer.credit) }} />
      <div className="inline">
        <Button variant="default" onClick={() => setOpen('goodwill')}>
          {t('Give store credit')}
        </Button>
        {customer.credit > 0 && (
          <Button variant="default" onClick={() => setOpen('cash-out')}>
            {t('Pay out')}
          </Button>
        )}
      </div>
      <CreditLink key={customer._id} customer={customer} />
      <History customer={customer} />
      {open && <CreditDialog customer={customer} kind={open} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}
