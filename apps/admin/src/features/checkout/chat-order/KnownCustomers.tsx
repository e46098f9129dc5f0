import { Button } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { t } from '@pallu/messages';
import { cleanPhone } from '@pallu/rules';
import { addressValuesOf, businessValuesOf, type Form, phoneBeside } from '@pallu/ui';
import { Chips, Rows } from '@pallu/ui/office';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { CustomerRow } from '../../../components/CustomerRow';
import { useAction } from '../../../components/use-action';
import { customerQuery, customersQuery, nameOf } from '../../../data/customers';
import { type ChatOrderValues, withoutKnown } from './values';

/** Offers the latest customers, or those who match what is typed so far, with what the seller should know of them. */
export function KnownCustomers({ draft }: { draft: Form<ChatOrderValues> }): ReactElement | null {
  const { userPhone, userName } = draft.values;
  const [q] = useDebouncedValue(cleanPhone(userPhone) || userName.trim(), 300);
  const isEnough = q.length >= 3;
  const { data } = useQuery({ ...customersQuery({ q, limit: 3 }), enabled: isEnough });
  const isBlank = !userPhone && !userName;
  const latest = useQuery({ ...customersQuery({ limit: 6 }), enabled: isBlank }).data?.items ?? [];
  const [filled, setFilled] = useState<string>();
  const queryClient = useQueryClient();
  const fill = useAction(async (id: string) => {
    const customer = await queryClient.query(customerQuery(id));
    const { name, phone, email, provenAddress: address } = customer;
    const who = { userName: name, userPhone: phoneBeside(address, phone) };
    draft.set((values) => ({
      ...withoutKnown(values),
      ...who,
      known: { ...who, hasAddress: address !== undefined },
      ...businessValuesOf(customer),
      forBusiness: customer.gstin !== '',
      // An email is sent only where it is the record's key.
      userEmail: phone ? '' : email,
      ...(address && { ...addressValuesOf(address), addressed: true }),
    }));
    setFilled(id);
  });

  if (isBlank && latest.length > 0)
    return (
      <Chips<string>
        label={t('Known customers')}
        options={Object.fromEntries(latest.map((each) => [each._id, nameOf(each)]))}
        value=""
        onChange={(id) => fill.run(id)}
      />
    );
  // Once she is chosen, she is listed only if there is something to know of her.
  const found = data?.items.filter(
    ({ _id, note, refusals, prepaidOnly, blocked }) =>
      _id !== filled || note !== '' || refusals > 0 || prepaidOnly || blocked,
  );
  if (!isEnough || !found?.length) return null;
  return (
    <div role="group" aria-label={t('Known customers')}>
      <Rows>
        {found.map((customer) => (
          <CustomerRow
            key={customer._id}
            customer={customer}
            aside={
              <Button
                variant="outline"
                size="compact-sm"
                aria-label={t('Fill in {name}', { name: nameOf(customer) })}
                disabled={fill.busy}
                onClick={() => fill.run(customer._id)}
              >
                {t('Fill in')}
              </Button>
            }
          >
            {customer.note && <p className="written">{customer.note}</p>}
          </CustomerRow>
        ))}
      </Rows>
    </div>
  );
}
