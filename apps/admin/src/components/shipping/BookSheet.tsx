import { Button, NativeSelect } from '@mantine/core';
import { msg, t } from '@pallu/messages';
import { formatRupees } from '@pallu/rules';
import type { BookingQuote } from '@pallu/sdk';
import { Chips, Notice, Sheet, SheetButtons } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { bookingQuoteQuery, bookParcels } from '../../data/bookings';
import { keysOf } from '../../data/today';
import { dotted } from '../../data/words';
import { Loaded } from '../Loaded';
import { type Bulk, FailureList, isSame, type NamedParcel, nameOf } from './use-bulk';

type Offer = BookingQuote['parcels'][number]['offers'][number];

const RULES = {
  recommended: msg('Recommended'),
  cheapest: msg('Cheapest'),
  fastest: msg('Fastest'),
};

function wordOffer({ courier, cost, days }: Offer): string {
  return dotted(
    formatRupees(cost),
    courier,
    days !== null && t('{count, plural, one {# day} other {# days}}', { count: days }),
  );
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
      doing: t('Booking the courier'),
      done: (count) =>
        t('{count, plural, one {# order booked} other {# orders booked}}', { count }),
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
    <Sheet title={isReturn ? t('Book the return') : t('Book the courier')} onClose={onClose}>
      <Loaded query={query}>
        {(quote) => {
          const planned = plan(quote);
          const total = planned.reduce((sum, { offer }) => sum + offer.cost, 0);
          return (
            <>
              <Chips
                label={t('Choose by')}
                options={RULES}
                value={quote.rule}
                onChange={(next) => {
                  setRule(next);
                  setPicked({});
                }}
              />
              {total > quote.wallet && (
                <Notice tone="warning">
                  {t('Your wallet has {amount}. Recharge it, or only some will be booked.', {
                    amount: formatRupees(quote.wallet),
                  })}
                </Notice>
              )}
              {quote.failed.length > 0 && (
                <section aria-label={t('Cannot be booked')} className="stack">
                  <Notice tone="warning">
                    {t(
                      '{count, plural, one {# parcel cannot be booked.} other {# parcels cannot be booked.}}',
                      { count: quote.failed.length },
                    )}
                  </Notice>
                  <FailureList parcels={parcels} failed={quote.failed} />
                </section>
              )}
              {planned.map(
                ({ quoted: { declared, worth }, ...parcel }) =>
                  declared < worth && (
                    <Notice key={parcel.labelCode} tone="warning">
                      {t(
                        '{name} is worth {worth}, but part is paid already. If it is lost, the courier pays at most {declared}.',
                        {
                          name: nameOf(parcel),
                          worth: formatRupees(worth),
                          declared: formatRupees(declared),
                        },
                      )}
                    </Notice>
                  ),
              )}
              {planned.map(({ offer, quoted, ...parcel }) => (
                <NativeSelect
                  key={parcel.labelCode}
                  label={nameOf(parcel)}
                  description={dotted(
                    `${quoted.grams} g`,
                    quoted.collect > 0
                      ? t('Collect {amount}', { amount: formatRupees(quoted.collect) })
                      : t('Nothing to collect'),
                    quoted.insured && t('Insured'),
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
                outcome={t('Paid from your wallet, which has {amount}.', {
                  amount: formatRupees(quote.wallet),
                })}
              >
                <Button disabled={planned.length === 0} onClick={() => book(planned)}>
                  {t('Book {count} for {amount}', {
                    count: planned.length,
                    amount: formatRupees(total),
                  })}
                </Button>
              </SheetButtons>
            </>
          );
        }}
      </Loaded>
    </Sheet>
  );
}
