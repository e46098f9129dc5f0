import { Button, Switch } from '@mantine/core';
import { msg, say, t } from '@pallu/messages';
import { addressLines, formatDate, formatRupees } from '@pallu/rules';
import type { Body, CustomerDetail } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import { Card, Figures } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { updateCustomer } from '../../../data/customers';
import { CreditCard } from './CreditCard';
import { DetailsDialog } from './DetailsDialog';
import { HistoryCard } from './HistoryCard';
import { OrdersCard } from './OrdersCard';
import { RecordCard } from './RecordCard';
import { ResellerCard } from './ResellerCard';

const CONSENTS = {
  orders: {
    granted: msg('Order updates: agreed'),
    stopped: msg('Order updates: asked to stop'),
    unasked: msg('Order updates: not agreed'),
  },
  marketing: {
    granted: msg('News: agreed'),
    stopped: msg('News: asked to stop'),
    unasked: msg('News: not agreed'),
  },
};

function LimitsCard({ customer }: { customer: CustomerDetail }): ReactElement {
  const change = useAction(
    (changes: Body<'updateCustomer'>) => updateCustomer(customer._id, changes),
    { done: t('Saved') },
  );
  return (
    <Card
      title={t('At checkout')}
      description={t('These apply to her phone number. You can still sell in chat.')}
    >
      <Switch
        size="md"
        label={t('Prepaid only')}
        description={t('No cash on delivery.')}
        checked={customer.prepaidOnly}
        onChange={({ target }) => change.run({ prepaidOnly: target.checked })}
      />
      <Switch
        size="md"
        label={t('Blocked')}
        description={t('No orders at all. Earlier orders are not changed.')}
        checked={customer.blocked}
        onChange={({ target }) => change.run({ blocked: target.checked })}
      />
    </Card>
  );
}

function DetailsCard({ customer }: { customer: CustomerDetail }): ReactElement {
  const { phone, email, note, addresses, measurements, consent } = customer;
  const [editing, setEditing] = useState(false);
  const measured = measurements.map(({ name, values, at }) => {
    const sizes = Object.entries(values).map(([label, value]) => `${label} ${value}`);
    return `${name}, ${formatDate(at)}\n${sizes.join(', ')}`;
  });
  return (
    <Card
      title={t('Details')}
      action={
        <Button variant="subtle" size="compact-sm" onClick={() => setEditing(true)}>
          {t('Edit')}
        </Button>
      }
    >
      <div className="written">
        <Facts
          facts={{
            [t('Phone')]: phone,
            [t('Email')]: email,
            [t('Business')]: [customer.businessName, customer.gstin, customer.billingAddress]
              .filter(Boolean)
              .join('\n'),
            [t('Note')]: note,
            [t('Addresses')]: addresses
              .map((address) => addressLines(address).join('\n'))
              .join('\n\n'),
            [t('Measured')]: measured.join('\n\n'),
            WhatsApp:
              phone &&
              `${say(CONSENTS.orders[consent.orders])}\n${say(CONSENTS.marketing[consent.marketing])}`,
          }}
        />
      </div>
      {editing && <DetailsDialog customer={customer} onClose={() => setEditing(false)} />}
    </Card>
  );
}

export function CustomerView({ customer }: { customer: CustomerDetail }): ReactElement {
  const { _id, spent, orderCount, refusals } = customer;
  return (
    <div className="with-aside">
      <Card>
        <Figures
          figures={{
            [t('Spent')]: formatRupees(spent),
            [t('Orders')]: String(orderCount),
            [t('RTO')]: String(refusals),
          }}
        />
      </Card>
      <div className="stack" data-tall>
        {(customer.reseller !== null || customer.marginDue !== 0) && (
          <ResellerCard customer={customer} />
        )}
        <DetailsCard customer={customer} />
        <LimitsCard customer={customer} />
      </div>
      <div className="stack">
        {customer.creditHistory.length > 0 && <CreditCard customer={customer} />}
        <OrdersCard customerId={_id} />
        <HistoryCard customer={customer} />
        <RecordCard customer={customer} />
      </div>
    </div>
  );
}
