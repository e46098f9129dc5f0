import { Button, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { t } from '@pallu/messages';
import type { Body, LiveClaim } from '@pallu/sdk/admin';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { customersQuery, nameOf } from '../../../data/customers';
import { dotted } from '../../../data/words';

export type Who = Pick<Body<'claimPiece'>, 'buyer' | 'buyerId'>;

const MOST_BUYERS = 24;
const MOST_CUSTOMERS = 6;
const PHONE = /\+?\d[\d -]{8,}\d/;

interface BuyerChoiceProps {
  claims: LiveClaim[];
  /** The claims on this very piece. */
  has: LiveClaim[];
  busy: boolean;
  onChoose: (who: Who) => void;
}

/** Those of this live, then customers, or a new name with a phone if she types one. */
export function BuyerChoice({ claims, has, busy, onChoose }: BuyerChoiceProps): ReactElement {
  const [typed, setTyped] = useState('');
  // What a helper books meanwhile goes last, so that no name moves from under a finger.
  const [latestFirst] = useState(() => claims.toReversed());
  const buyers = [
    ...new Map([...latestFirst, ...claims].map((claim) => [claim.buyerId, claim])).values(),
  ];
  const [phone = ''] = PHONE.exec(typed) ?? [];
  const name = typed.replace(phone, '').trim() || phone;
  const words = typed.trim().toLowerCase();
  const found = buyers.filter(({ buyer }) =>
    `${buyer.name} ${buyer.phone}`.toLowerCase().includes(words),
  );
  // Anyone can type her name and phone on the page, so such a buyer never stands in for her.
  const namesake = found.find(({ buyer, byPage }) => !byPage && buyer.name.toLowerCase() === words);
  const [q] = useDebouncedValue(phone || name, 200);
  const customers = useQuery(customersQuery({ q, limit: MOST_CUSTOMERS })).data?.items.filter(
    (each) =>
      !buyers.some(
        ({ buyer, byPage }) => !byPage && buyer.phone !== '' && buyer.phone === each.phone,
      ),
  );

  return (
    <>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (name && !namesake && !busy) onChoose({ buyer: { name, phone } });
        }}
      >
        <TextInput
          label={t('Buyer')}
          placeholder={t('Name, and phone if you have it')}
          description={
            namesake && t('Tap her name below. For another buyer, add a surname or a town.')
          }
          inputWrapperOrder={['label', 'input', 'description']}
          autoComplete="off"
          enterKeyHint="done"
          maxLength={120}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {name && !namesake && (
          <Button type="submit" loading={busy}>
            {t('New buyer: {name}', { name })}
          </Button>
        )}
      </form>
      {found.length > 0 && (
        <div className="inline" role="group" aria-label={t('In this live')}>
          {found.slice(0, MOST_BUYERS).map(({ buyerId, buyer, byPage }) => (
            <Button
              key={buyerId}
              variant="outline"
              disabled={busy || has.some((claim) => claim.buyerId === buyerId)}
              onClick={() => onChoose({ buyerId })}
            >
              {dotted(buyer.name, buyer.phone.slice(-4), byPage && t('from the page'))}
            </Button>
          ))}
        </div>
      )}
      {customers && customers.length > 0 && (
        <div className="inline" role="group" aria-label={t('Known customers')}>
          {customers.map((each) => (
            <Button
              key={each._id}
              variant="default"
              disabled={busy}
              onClick={() => onChoose({ buyer: { name: nameOf(each), phone: each.phone } })}
            >
              {dotted(nameOf(each), each.phone.slice(-4), each.blocked && t('Blocked'))}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
