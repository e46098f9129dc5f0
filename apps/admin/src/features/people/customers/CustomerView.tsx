import { Button, Switch } from '@mantine/core';
import { addressLines, formatDate, formatMoney } from '@pallu/rules';
import type { Body, CustomerDetail } from '@pallu/sdk';
import { Facts } from '@pallu/ui';
import { type ReactElement, useState } from 'react';
import { Card } from '../../../components/Card';
import { Figures } from '../../../components/Figures';
import { useAction } from '../../../components/use-action';
import { updateCustomer } from '../../../data/customers';
import { DetailsDialog } from './DetailsDialog';
import { HistoryCard } from './HistoryCard';
import { OrdersCard } from './OrdersCard';
import { RecordCard } from './RecordCard';

const CONSENTS = { granted: 'agreed', stopped: 'asked to stop', unasked: 'not agreed' };

function LimitsCard({ customer }: { customer: CustomerDetail }): ReactElement {
  const change = useAction(
    (changes: Body<'updateCustomer'>) => updateCustomer(customer._id, changes),
    { done: 'Saved' },
  );
  return (
    <Card title="At checkout" description="These go by the phone. You can still sell in chat.">
      <Switch
        size="md"
        label="Prepaid only"
        description="No cash on delivery."
        checked={customer.prepaidOnly}
        onChange={({ target }) => change.run({ prepaidOnly: target.checked })}
      />
      <Switch
        size="md"
        label="Blocked"
        description="No orders at all. Those already placed stand."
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
      title="Details"
      action={
        <Button variant="subtle" size="compact-sm" onClick={() => setEditing(true)}>
          Edit
        </Button>
      }
    >
      <div className="written">
        <Facts
          facts={{
            Phone: phone,
            Email: email,
            Business: [customer.businessName, customer.gstin, customer.billingAddress]
              .filter(Boolean)
              .join('\n'),
            Note: note,
            Addresses: addresses.map((address) => addressLines(address).join('\n')).join('\n\n'),
            Measured: measured.join('\n\n'),
            WhatsApp:
              phone &&
              `Order updates: ${CONSENTS[consent.orders]}\nNews: ${CONSENTS[consent.marketing]}`,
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
            Spent: formatMoney(spent),
            Orders: String(orderCount),
            Refusals: String(refusals),
          }}
        />
      </Card>
      <div className="stack" data-tall>
        <DetailsCard customer={customer} />
        <LimitsCard customer={customer} />
      </div>
      <div className="stack">
        <OrdersCard customerId={_id} />
        <HistoryCard customer={customer} />
        <RecordCard customer={customer} />
      </div>
    </div>
  );
}
