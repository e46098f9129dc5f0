import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatRupees, HOUR } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { EmptyState, Picture, Tag } from '@pallu/ui';
import { Card, StockLevel, WhatsAppButton } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { BookedBy, isBookedOut } from '../../../components/lines/BookedBy';
import { MoreLikeThis } from '../../../components/lines/MoreLikeThis';
import { useAction } from '../../../components/use-action';
import { useAttemptKey } from '../../../data/attempt-key';
import { sellInChat, USUAL_HOLD_HOURS } from '../../../data/chat-orders';
import { config } from '../../../data/client';
import { similarQuery } from '../../../data/matches';
import { paths } from '../../../data/paths';
import { productsByIdQuery } from '../../../data/products';
import classes from './Matches.module.css';

function GoneReply({ product }: { product: Product }): ReactElement {
  const { data, isPending } = useQuery(similarQuery(product));
  const [name, link] = [product.name, data?.url ?? `${config.shopUrl}/shop`];
  const isBooked = isBookedOut(product);
  const message = isBooked
    ? t('Sorry, {name} is booked. You may like these: {link}', { name, link })
    : t('Sorry, {name} is sold. You may like these: {link}', { name, link });
  return (
    <WhatsAppButton phone="" message={message} variant="filled" loading={isPending}>
      {isBooked ? t('Reply: booked') : t('Reply: sold')}
    </WhatsAppButton>
  );
}

/** With no name, as Sell allows: she sends the link in the chat that asked, and the buyer gives her details there. */
function BookNow({ product: { _id: id } }: { product: Product }): ReactElement {
  const [navigate, key] = [useNavigate(), useAttemptKey()];
  const [holdUntil] = useState(() => new Date(Date.now() + USUAL_HOLD_HOURS * HOUR).toISOString());
  const book = useAction(async () => {
    const order = await sellInChat({ cartItems: [{ id, quantity: 1 }], holdUntil }, key);
    await navigate(paths.order(order._id));
  });
  return (
    <Button loading={book.busy} onClick={() => book.run()}>
      {t('Book')}
    </Button>
  );
}

function NextStep({ product }: { product: Product }): ReactElement {
  const { _id, stock, status, variants, unit } = product;
  if (stock === 0) return <GoneReply product={product} />;
  if (status !== 'live')
    return (
      <Button component={Link} to={paths.editProduct(_id)} variant="default">
        {t('Edit')}
      </Button>
    );
  const hasChoices = variants.length > 1 || unit === 'metre';
  return (
    <>
      {!hasChoices && <BookNow product={product} />}
      <Button
        component={Link}
        to={paths.sellProduct(_id)}
        variant={hasChoices ? 'filled' : 'default'}
      >
        {hasChoices ? t('Book') : t('Sell in chat')}
      </Button>
    </>
  );
}

function Match({ product }: { product: Product }): ReactElement {
  const { name, image, price, code, status } = product;
  return (
    <li className={classes.match}>
      <Picture src={image} alt="" sizes="(min-width: 768px) 220px, 45vw" eager />
      <div className={classes.about}>
        <h2>{name}</h2>
        <p>
          <strong>{formatRupees(price)}</strong> <span className="muted small">{code}</span>
        </p>
        <div>
          {isBookedOut(product) ? <BookedBy product={product} /> : <StockLevel product={product} />}{' '}
          {status === 'draft' && <Tag tone="info">{t('Draft')}</Tag>}
        </div>
        <NextStep product={product} />
        <MoreLikeThis product={product} />
      </div>
    </li>
  );
}

/** In the order found, with their stock as it is now. */
export function Matches({ found }: { found: Product[] }): ReactElement {
  const ids = found.map(({ _id }) => _id);
  const { data = [] } = useQuery({ ...productsByIdQuery(ids), initialData: found });
  const products = ids.flatMap((id) => data.find(({ _id }) => _id === id) ?? []);
  if (products.length === 0)
    return <EmptyState title={t('No piece looks like this. Search by its name or code.')} />;
  return (
    <Card>
      <ol className="stack" aria-label={t('Closest pieces')}>
        {products.map((product) => (
          <Match key={product._id} product={product} />
        ))}
      </ol>
    </Card>
  );
}
