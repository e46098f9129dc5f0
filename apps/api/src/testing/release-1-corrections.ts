import { toPaise, toRupees } from '@pallu/rules';
import { expect } from 'vitest';
import type { Answer } from './caller';
import { listWithLedger } from './ledger-corrections';
import { recordOf } from './released-shop';

type Body = Answer['body'];

const CHANGES = {
  withCourier: new Map([[recordOf(1).orders.deliveredUncollected, 2584]]),
  toCheck: new Set<string>(),
};

function correctOrder({ whatsappUrl, ...order }: Body): Body {
  // Its words are now those of the order's page. Whom it writes to, and about which order, must hold.
  const chat = whatsappUrl && {
    whatsappUrl: expect.stringMatching(`^${whatsappUrl.split('?')[0]}\\?text=.*${order.token}$`),
  };
  return {
    ...order,
    ...chat,
    attention:
      order.status === 'refused' ? [...order.attention, 'parcel-refused'] : order.attention,
  };
}

/** A recorded answer of release 1, with what was wrong in it put right. Nothing else may differ. */
export function corrected(path: string, body: Body, orders: Body[]): Body {
  // A share page names itself to crawlers, and says what the shortest cut of cloth costs.
  if (path.startsWith('/share/')) {
    return body
      .replace(
        '"og:url" content="https://shop.example.com',
        '"og:url" content="https://api.example.com/share',
      )
      .replace('/share/product/', '/share/')
      .replace('₹349.33 a metre', '$& (₹174.67 for 0.5 m)');
  }
  if (path === '/api/orders/summary')
    return {
      ...body,
      refunds: toRupees(orders.reduce((all, { refunded }) => all + toPaise(refunded), 0)),
    };
  if (path.endsWith('/hsn')) {
    const units = { PCS: 'PCS-PIECES', MTR: 'MTR-METERS' };
    return body
      .filter(({ HSN }: Body) => HSN)
      .map((row: Body) => ({ ...row, UQC: units[row.UQC as 'PCS'] }));
  }
  const correct = (each: Body): Body => (each?.attention ? correctOrder(each) : each);
  const own = Array.isArray(body) ? body.map(correct) : correct(body);
  return listWithLedger(path, own, orders.map(correctOrder), CHANGES);
}
