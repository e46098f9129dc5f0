import { t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import { Beside, Page, WhatsAppButton } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { useOpenedFrom, useWayBack } from '../components/way-back';
import { customerQuery, nameOf } from '../data/customers';
import { paths } from '../data/paths';
import { CustomersBeside } from '../features/people/customers/CustomersBeside';
import { CustomerView } from '../features/people/customers/CustomerView';

export function CustomerPage(): ReactElement {
  const { customerId = '' } = useParams();
  const query = useQuery(customerQuery(customerId));
  const { data } = query;
  const opened = useOpenedFrom(paths.customers);
  return (
    <Beside label={t('Customers')} list={opened && <CustomersBeside {...opened} />}>
      <Page
        title={data ? nameOf(data) : t('Customer')}
        description={data && t('Since {date}', { date: formatDate(data.createdAt) })}
        back={{ to: useWayBack(paths.customers), label: t('Customers') }}
        actions={
          data?.phone && (
            <WhatsAppButton
              phone={data.phone}
              message={`${data.name ? t('Hello {name},', { name: data.name }) : t('Hello,')} `}
            >
              {t('WhatsApp')}
            </WhatsAppButton>
          )
        }
      >
        <Loaded query={query}>
          {(customer) => <CustomerView key={customer._id} customer={customer} />}
        </Loaded>
      </Page>
    </Beside>
  );
}
