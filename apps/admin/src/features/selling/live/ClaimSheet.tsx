import { Button, TextInput } from '@mantine/core';
import { t } from '@pallu/messages';
import { formatQuantity, formatRupees } from '@pallu/rules';
import type { Live, LiveClaim, LivePiece } from '@pallu/sdk/admin';
import { FormError } from '@pallu/ui';
import { Chips, Row, Rows, Sheet, useConfirm } from '@pallu/ui/office';
import { type ReactElement, useState } from 'react';
import { useAction } from '../../../components/use-action';
import { cancelClaim, claimPiece, updateLive } from '../../../data/lives';
import { paths } from '../../../data/paths';
import { parseNumber } from '../../../data/typed-values';
import { dotted } from '../../../data/words';
import { BuyerChoice, type Who } from './BuyerChoice';

interface PieceProps {
  live: Live;
  piece: LivePiece;
}

function ClaimRow({ live, piece, claim }: PieceProps & { claim: LiveClaim }): ReactElement {
  const { buyer, place, quantity, orderId } = claim;
  const confirm = useConfirm();
  const cancel = useAction(() => cancelClaim(live._id, claim._id));
  const variant = piece.variants.find(({ _id }) => _id === claim.variantId);
  const question = {
    title: t('Cancel no. {number} for {name}?', { number: piece.number, name: buyer.name }),
    message: place
      ? t('She loses her place in the queue.')
      : t('It comes off her bill. If someone is waiting, she gets it and is told.'),
    action: t('Cancel booking'),
    cancel: t('Go back'),
  };
  return (
    <Row
      title={buyer.name}
      to={orderId ? paths.order(orderId) : undefined}
      aside={
        <Button
          variant="default"
          size="compact-sm"
          aria-label={t('Cancel for {name}', { name: buyer.name })}
          loading={cancel.busy}
          onClick={() => confirm(question, () => cancel.run())}
        >
          {t('Cancel')}
        </Button>
      }
    >
      {dotted(
        place ? t('Number {place} in the queue', { place }) : t('Booked'),
        piece.variants.length > 1 && variant?.title,
        (quantity !== 1 || piece.unit === 'metre') && formatQuantity(quantity, piece.unit),
      )}
    </Row>
  );
}

function wordClaim({ number, buyer: { name }, place }: LiveClaim): string {
  return place
    ? t('{name} is number {place} in the queue for no. {number}', { name, place, number })
    : t('No. {number} is booked for {name}', { number, name });
}

/** A tap on a buyer books the piece. A size or a length is asked for only where there is one. */
export function ClaimSheet({
  live,
  piece,
  onClose,
}: PieceProps & { onClose: () => void }): ReactElement {
  const { number, variants, unit, minLength = 1 } = piece;
  const [variantId, setVariantId] = useState(variants.length === 1 ? (variants[0]?._id ?? '') : '');
  const [typed, setTyped] = useState(String(minLength));
  const [fault, setFault] = useState<string>();
  const variant = variants.find(({ _id }) => _id === variantId);
  const asksHowMuch = unit === 'metre' || (variant?.stock ?? 0) > 1;
  const quantity = asksHowMuch ? parseNumber(typed) : 1;
  const claims = live.claims.filter((each) => each.number === number);
  const show = useAction(() => updateLive(live._id, { showing: number }));
  const book = useAction(
    (who: Who) => claimPiece(live._id, { number, variantId, quantity, ...who }),
    {
      done: wordClaim,
      undo: ({ _id }) => cancelClaim(live._id, _id),
    },
  );

  function choose(who: Who): void {
    if (!variant) setFault(t('Please choose an option of {name}.', { name: piece.name }));
    else if (quantity > 0) book.run(who, onClose);
    else setFault(t('Please say how much of {name}.', { name: piece.name }));
  }

  return (
    <Sheet title={t('No. {number}', { number })} tall onClose={onClose}>
      <Rows>
        <Row
          title={formatRupees((variant ?? piece).price)}
          picture={piece.image}
          aside={
            !live.ended &&
            live.showing !== number && (
              <Button
                variant="default"
                size="compact-sm"
                loading={show.busy}
                onClick={() => show.run(undefined, onClose)}
              >
                {t('Show now')}
              </Button>
            )
          }
        >
          {piece.name}
        </Row>
      </Rows>
      {variants.length > 1 && (
        <Chips
          label={piece.optionName || t('Option')}
          wraps
          options={Object.fromEntries(
            variants.map(({ _id, title, state }) => [
              _id,
              dotted(title, state !== 'free' && (state === 'booked' ? t('Booked') : t('Sold'))),
            ]),
          )}
          value={variantId}
          onChange={setVariantId}
        />
      )}
      {asksHowMuch && (
        <TextInput
          label={unit === 'metre' ? t('Metres') : t('Quantity')}
          inputMode={unit === 'metre' ? 'decimal' : 'numeric'}
          w={120}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <FormError message={variant && quantity > 0 ? undefined : fault} />
      <BuyerChoice
        claims={live.claims}
        has={claims.filter((each) => each.variantId === variantId && each.quantity === quantity)}
        busy={book.busy}
        onChoose={choose}
      />
      {claims.length > 0 && (
        <Rows>
          {claims.map((claim) => (
            <ClaimRow key={claim._id} live={live} piece={piece} claim={claim} />
          ))}
        </Rows>
      )}
    </Sheet>
  );
}
