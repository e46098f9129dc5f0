import { expect } from 'vitest';
import type { Answer } from './caller';
import { listWithLedger, omit } from './ledger-corrections';
import { recordOf } from './released-shop';

type Body = Answer['body'];

const WITH_COURIER = {
  codUnremitted: 2584,
  codRemittedShort: 50,
  codPartUpiThenDelivered: 1584,
  codReturnedUnremitted: 134,
  codPartlyReturnedUnremitted: 1624,
  codExchangedCheaperUnremitted: 1624,
  codExchangedDearerUnremitted: 2584,
  splitSecondRefused: 2533.32,
  paymentStruckOut: 2584,
  bookedDelivered: 2584,
  bookedReturnedUnremitted: 134,
  collectedUnpaid: 2450,
};

const TO_CHECK = `codByHandShort cashByHandShort codReturnedUnremitted codReturnedUnremittedNoCharges
  codPartlyReturnedUnremitted codExchangedCheaperUnremitted codExchangedDearerUnremitted splitRestPaidOnline
  splitSecondRefused paidOnlineAfterChoosingCod bookedRemittedAboveLabel bookedReturnedUnremitted`;

const ids = recordOf(2).orders;
const CHANGES = {
  withCourier: new Map(Object.entries(WITH_COURIER).map(([name, cash]) => [ids[name], cash])),
  toCheck: new Set(TO_CHECK.split(/\s+/).map((name) => ids[name])),
};

/** No amount is named on a guess, and a packer is not told of a booking's cost. */
function correctRow(row: Body): Body {
  const corrected = CHANGES.toCheck.has(row.id) ? omit(row, 'note') : { ...row };
  if (row.booking?.cost === null)
    corrected.booking = omit(row.booking, 'cost', 'createdAt', 'news');
  return corrected;
}

/** More is a problem now, and a parcel on its way collects what its label said. */
function correctToday({ queues: recorded, ...today }: Body): Body {
  const { problems, onTheWay, cash, ...others } = Object.fromEntries(
    Object.entries<Body>(recorded).map(([name, queue]) => [
      name,
      { ...queue, rows: queue.rows.map(correctRow) },
    ]),
  );
  const listed = ({ id }: Body) => expect.objectContaining({ id });
  const queues = {
    ...others,
    problems: { rows: expect.arrayContaining(problems.rows.map(listed)) },
    cash: {
      rows: expect.arrayContaining(
        cash.rows
          .filter(({ id }: Body) => !CHANGES.toCheck.has(id))
          .map(({ id, amount }: Body) => expect.objectContaining({ id, amount })),
      ),
    },
    onTheWay: {
      rows: onTheWay.rows.map((row: Body) =>
        row.id === ids.splitSecondRemitted
          ? { ...row, note: 'Cash on delivery: collect ₹2,533.32' }
          : row,
      ),
    },
  };
  return { ...today, queues };
}

/** In plainer words, with the same facts. A chat link has them with %20 for each space. */
function reworded(body: Body): Body {
  return JSON.parse(
    JSON.stringify(body)
      .replace(
        /We( |%20)are\1holding\1order\1(\d+)\1for\1you\1until/g,
        'Order$1$2$1is$1booked$1for$1you$1till',
      )
      .replaceAll('We are holding this for you', 'We have booked this for you')
      .replaceAll('Lapsed. Do not send', 'Expired. Do not send')
      .replaceAll('This order has lapsed', 'This order has expired')
      .replaceAll(' bears ₹', ' has ₹')
      .replaceAll('"standing":"Booked"', '"standing":"Courier booked"')
      .replaceAll('"key":"United States"', '"key":"US"'),
  );
}

const COLOUR_ROLES: Record<string, string> = {
  ivory: 'ground',
  madder: 'accent',
  indigo: 'info',
  gold: 'ornament',
  leaf: 'good',
  turmeric: 'warning',
};

/** The same colours, named by their role. */
function renameColours(body: Body): Body {
  return JSON.parse(
    JSON.stringify(body).replace(/(?<=--pallu-)\w+/g, (name) => COLOUR_ROLES[name] ?? name),
  );
}

/** A recorded answer of release 2, with what was wrong in it put right. Nothing else may differ. */
export function corrected(path: string, recorded: Body, orders: Body[]): Body {
  const body = reworded(recorded);
  if (path === '/api/today') return correctToday(body);
  if (path === '/api/look') return renameColours(body);
  // The menu no longer changes, so only settings are listed.
  if (path === '/api/settings/in-use')
    return body.filter((name: string) =>
      /^(codRules|zones|parcels|whatsApp|connections)$/.test(name),
    );
  if (path === '/api/collections') return body.map((each: Body) => omit(each, 'version'));
  // Reading these answers is itself noted.
  if (path.startsWith('/api/activity')) return expect.arrayContaining(body);
  return listWithLedger(path, body, orders, CHANGES);
}
