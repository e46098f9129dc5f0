import fc from 'fast-check';
import type { Action } from './action';
import {
  addPiece,
  askAndAnswer,
  cancel,
  exchange,
  move,
  readdress,
  rebill,
  removePiece,
  reprice,
  send,
  takeBack,
  withdraw,
} from './goods-actions';
import {
  askForBalanceLink,
  giveReference,
  lengthenHold,
  payLink,
  recordPayment,
  refund,
  reissue,
  rejectReference,
  strikeOut,
  switchToCod,
  wait,
} from './money-actions';

const index = fc.nat(5);
const portion = fc.record({ index, whole: fc.boolean() });
const percent = fc.integer({ min: 1, max: 99 });
const sending = fc.constantFrom('pack', 'dispatch', 'deliver');
const method = fc.constantFrom('upi', 'cash', 'cod');
const timing = fc.constantFrom('now', 'after', 'first');

/** An action made from random arguments. */
function any<Arguments extends unknown[]>(
  weight: number,
  make: (...given: Arguments) => Action,
  ...given: { [At in keyof Arguments]: fc.Arbitrary<Arguments[At]> }
) {
  return { weight, arbitrary: fc.tuple<Arguments>(...given).map((values) => make(...values)) };
}

export const anyAction: fc.Arbitrary<Action> = fc.oneof(
  any(3, send, sending),
  any(3, send, sending, portion),
  any(7, move, fc.constantFrom('dispatch', 'deliver', 'refuse', 'undo'), index),
  any(2, cancel, fc.constantFrom('staff', 'shopper')),
  any(1, readdress, fc.boolean()),
  any(2, rebill, fc.boolean()),
  any(4, takeBack, portion, fc.boolean()),
  any(2, addPiece, index, fc.constantFrom(false, false, false, true)),
  any(3, removePiece, portion),
  any(2, reprice, fc.constantFrom('discount', 'shipping'), fc.constantFrom(0, 60, 401.01)),
  any(3, exchange, portion, index, timing),
  any(2, withdraw, index),
  any(1, askAndAnswer, fc.constantFrom('accepted', 'declined')),
  any(2, recordPayment, method),
  any(2, recordPayment, method, percent),
  any(2, strikeOut, index),
  any(3, refund, percent, fc.constantFrom(undefined, undefined, 'shipping', 'goodwill')),
  {
    weight: 9,
    arbitrary: fc.constantFrom(
      payLink,
      askForBalanceLink,
      giveReference,
      rejectReference,
      switchToCod,
      wait,
      lengthenHold,
      reissue,
    ),
  },
);

const takeAllBack = [0, 1, 2].map((line) => takeBack({ index: line, whole: true }, true));
const first = { index: 0, whole: false };

/** Purely random orders rarely get as far as a return, so most begin along a usual road. */
export const usualStart: fc.Arbitrary<Action[]> = fc
  .tuple(
    fc.subarray([payLink, recordPayment('upi')]),
    fc.constantFrom(
      [],
      [wait],
      [lengthenHold, giveReference, rejectReference],
      [addPiece(1, false), giveReference, rejectReference],
      [send('pack', first), askForBalanceLink],
      [send('dispatch'), move('refuse', 0)],
      [send('dispatch'), move('deliver', 0)],
      [send('deliver'), exchange(first, 1, 'after')],
      [send('deliver'), ...takeAllBack],
    ),
  )
  .map((stages) => stages.flat());

/** The rarer actions, which chance alone would miss in a short run. */
export const RARE_ROADS: Action[][] = [
  [
    lengthenHold,
    giveReference,
    rejectReference,
    recordPayment('upi', 20),
    strikeOut(0),
    switchToCod,
    askForBalanceLink,
    payLink,
    reissue,
  ],
  [
    recordPayment('upi'),
    send('dispatch'),
    move('refuse', 0),
    move('deliver', 0),
    askAndAnswer('accepted'),
    exchange(first, 1, 'first'),
    send('dispatch'),
    withdraw(0),
  ],
];

/** Leaves an invoice and a credit note, whoever the buyer is. */
export const SOLD_AND_RETURNED: Action[] = [
  recordPayment('upi'),
  send('pack'),
  move('dispatch', 0),
  move('deliver', 0),
  takeBack(first, true),
];
