import { say, t, type Words } from '@pallu/messages';
import { EmptyState } from '@pallu/ui';
import { Row, Rows, SearchBox, Sheet } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { CustomerRow } from '../../../components/CustomerRow';
import { Loaded } from '../../../components/Loaded';
import { OrderRow } from '../../../components/OrderRow';
import { ProductRow } from '../../../components/ProductRow';
import { customersQuery, nameOf } from '../../../data/customers';
import { ordersQuery } from '../../../data/orders';
import { paths } from '../../../data/paths';
import { productsQuery } from '../../../data/products';
import { dotted } from '../../../data/words';

const SHOWN = 4;

export interface FindablePage {
  to: string;
  title: Words;
  summary?: Words;
}

interface GroupProps {
  title: string;
  /** The list that has them all, where there are more than are shown. */
  all?: string | false;
  children: ReactNode[];
}

function Group({ title, all, children }: GroupProps): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className="stack" aria-label={title}>
      <h3>{title}</h3>
      <Rows>{children}</Rows>
      {all && <Link to={all}>{t('View All Results')}</Link>}
    </section>
  );
}

function Found({ q, pages }: { q: string; pages: FindablePage[] }): ReactElement {
  const orders = useQuery(ordersQuery({ q, limit: SHOWN }));
  const customers = useQuery(customersQuery({ q, limit: SHOWN }));
  const products = useQuery(productsQuery({ q, view: 'all', limit: SHOWN }));
  const named = pages.filter(({ title, summary }) =>
    dotted(title, summary).toLowerCase().includes(q.toLowerCase()),
  );
  const allOf = (path: string, total: number): string | false =>
    total > SHOWN && `${path}?${new URLSearchParams({ q }).toString()}`;

  if (!named[0] && [orders, customers, products].every(({ data }) => data?.total === 0))
    return <EmptyState title={t('Nothing found')} />;
  return (
    <>
      <Group title={t('Go to')}>
        {named.slice(0, SHOWN).map(({ to, title, summary }) => (
          <Row key={to} to={to} title={say(title)}>
            {summary && say(summary)}
          </Row>
        ))}
      </Group>
      <Loaded query={products}>
        {({ items, total }) => (
          <Group title={t('Products')} all={allOf(paths.products, total)}>
            {items.map((product) => (
              <ProductRow key={product._id} product={product} />
            ))}
          </Group>
        )}
      </Loaded>
      <Loaded query={customers}>
        {({ items, total }) => (
          <Group title={t('Customers')} all={allOf(paths.customers, total)}>
            {items.map((customer) => (
              <CustomerRow
                key={customer._id}
                customer={customer}
                title={<Link to={paths.customer(customer._id)}>{nameOf(customer)}</Link>}
              />
            ))}
          </Group>
        )}
      </Loaded>
      <Loaded query={orders}>
        {({ items, total }) => (
          <Group title={t('Orders')} all={allOf(paths.orders, total)}>
            {items.map((order) => (
              <OrderRow key={order._id} order={order} />
            ))}
          </Group>
        )}
      </Loaded>
    </>
  );
}

/** One search for an order, a customer, a piece or a page. */
export function SearchSheet({
  pages,
  onClose,
}: {
  pages: FindablePage[];
  onClose: () => void;
}): ReactElement {
  const [q, setQ] = useState('');
  return (
    <Sheet tall title={t('Search')} onClose={onClose}>
      <SearchBox
        focused
        placeholder={t('Name, phone, order number or code')}
        value={q}
        onSearch={setQ}
      />
      {q && <Found q={q} pages={pages} />}
    </Sheet>
  );
}
