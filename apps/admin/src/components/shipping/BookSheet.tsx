import { Button, NativeSelect } from '@mantine/core';
import { counted, formatMoney } from '@pallu/rules';
import type { BookingQuote } from '@pallu/sdk';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { bookingQuoteQuery, bookParcels } from '../../data/bookings';
import { keysOf } from '../../data/today';
import { dotted } from '../../data/words';
import { Chips } from '../Chips';
import { Loaded } from '../Loaded';
import { Notice } from '../Notice';
import { Sheet, SheetButtons } from '../Sheet';
import { type Bulk, FailureList, isSame, type NamedParcel, nameOf } from './use-bulk';

type Offer = BookingQuote['parcels'][number]['offers'][number];

const RULES = { recommended: 'Recommended', cheapest: 'Cheapest', fastest: 'Fastest' };

function wordOffer({ courier, cost, days }: Offer): string {
  return dotted(formatMoney(cost), courier, days !== null && counted(days, 'day'));
}

interface BookSheetProps {
  parcels: NamedParcel[];
  isReturn?: boolean;
  bulk: Bulk;
  onBooked: (parcels: NamedParcel[]) => void;
  onClose: () => void;
}

/** Shows what each parcel would cost, and books them at no more than that. */
export function BookSheet({
  parcels,
  isReturn,
  bulk,
  onBooked,
  onClose,
}: BookSheetProps): ReactElement {
  const [rule, setRule] = useState<BookingQuote['rule']>();
  const [picked, setPicked] = useState<Record<string, string>>({});
  const query = useQuery(bookingQuoteQuery({ parcels: keysOf(parcels), rule, isReturn }));

  function plan(
    quote: BookingQuote,
  ): (NamedParcel & { offer: Offer; quoted: BookingQuote['parcels'][number] })[] {
    return parcels.flatMap((parcel) => {
      const quoted = quote.parcels.find((each) => isSame(each, parcel));
      const offer =
        quoted?.offers.find(({ courierId }) => courierId === picked[parcel.labelCode]) ??
        quoted?.offers[0];
      return quoted && offer ? { ...parcel, offer, quoted } : [];
    });
  }

  function book(planned: ReturnType<typeof plan>): void {
    onClose();
    bulk.run({
      doing: 'Booking',
      done: 'booked',
      parcels: planned,
      send: (batch) =>
        bookParcels({
          isReturn,
          parcels: batch.map(({ id, shipmentId, offer: { courierId, cost } }) => ({
            id,
            shipmentId,
            courierId,
            cost,
          })),
        }),
      onEnd: (booked) => booked.length > 0 && onBooked(booked),
    });
  }

  return (
    <Sheet title={isReturn ? 'Book the return' : 'Book the courier'} onClose={onClose}>
      <Loaded query={query}>
        {(quote) => {
          const planned = plan(quote);
          const total = planned.reduce((sum, { offer }) => sum + offer.cost, 0);
          return (
            <>
              <Chips
                label="Choose by"
                options={RULES}
                value={quote.rule}
                onChange={(next) => {
                  setRule(next);
                  setPicked({});
                }}
              />
              {total > quote.wallet && (
                <Notice tone="warning">
                  Your wallet has {formatMoney(quote.wallet)}. Recharge it, or only some will be
                  booked.
                </Notice>
              )}
              {quote.failed.length > 0 && (
                <section aria-label="Cannot be booked" className="stack">
                  <Notice tone="warning">
                    {counted(quote.failed.length, 'parcel')} cannot be booked.
                  </Notice>
                  <FailureList parcels={parcels} failed={quote.failed} />
                </section>
              )}
              {planned.map(({ offer, quoted, ...parcel }) => (
                <NativeSelect
                  key={parcel.labelCode}
                  label={nameOf(parcel)}
                  description={dotted(
                    `${quoted.grams} g`,
                    quoted.collect > 0
                      ? `Collect ${formatMoney(quoted.collect)}`
                      : 'Nothing to collect',
                  )}
                  data={quoted.offers.map((each) => ({
                    value: each.courierId,
                    label: wordOffer(each),
                  }))}
                  value={offer.courierId}
                  onChange={({ target }) =>
                    setPicked({ ...picked, [parcel.labelCode]: target.value })
                  }
                />
              ))}
              <SheetButtons
                outcome={`Paid from your wallet, which has ${formatMoney(quote.wallet)}.`}
              >
                <Button disabled={planned.length === 0} onClick={() => book(planned)}>
                  Book {planned.length} for {formatMoney(total)}
                </Button>
              </SheetButtons>
            </>
          );
        }}
      </Loaded>
    </Sheet>
  );
}
