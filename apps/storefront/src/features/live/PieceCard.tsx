import { t } from '@pallu/messages';
import { formatQuantity } from '@pallu/rules';
import type { LivePiece, LiveVisit } from '@pallu/sdk';
import { Picture, Price, Tag } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useCharged } from '../../data/currency';
import { productPath } from '../../data/paths';
import classes from './Live.module.css';

interface PieceCardProps {
  piece: LivePiece;
  /** Her own. */
  claims: LiveVisit['claims'];
  ended: boolean;
  isOnShow: boolean;
  busy: boolean;
  onBook: () => void;
  onGiveUp: (claim: LiveVisit['claims'][number]) => void;
}

function Action({ piece, ended, busy, onBook }: PieceCardProps): ReactElement {
  const { number, variants, slug } = piece;
  const isFree = variants.some(({ state }) => state === 'free');
  const isBooked = variants.some(({ state }) => state === 'booked');
  const count = variants.reduce((all, { queue }) => all + queue, 0);
  if (!isFree && (ended || !isBooked)) return <Tag>{isBooked ? t('Booked') : t('Sold')}</Tag>;
  if (ended)
    return (
      <Link className="text-action" to={productPath(slug)}>
        {t('See it')}
      </Link>
    );
  return (
    <button
      type="button"
      className="button"
      data-queues={!isFree || undefined}
      disabled={busy}
      onClick={onBook}
    >
      {isFree
        ? t('Book no. {number}', { number })
        : t('{count, plural, =0 {Booked. Be next} other {Booked. Wait behind #}}', { count })}
    </button>
  );
}

export function PieceCard(props: PieceCardProps): ReactElement {
  const { piece, claims, isOnShow, busy, onGiveUp } = props;
  const { number, name, image, price, unit, variants } = piece;
  const charged = useCharged();
  const hasChoices = variants.length > 1 || unit === 'metre';
  const isLost = claims.every(({ place }) => place) && variants[0]?.state === 'sold';
  return (
    <article
      className={classes.piece}
      data-on-show={isOnShow || undefined}
      aria-label={t('No. {number}', { number })}
    >
      <Picture src={image} alt="" sizes="(min-width: 768px) 280px, 50vw" eager={isOnShow} />
      <span className={`figures ${classes.number}`}>{number}</span>
      <div className={classes.words}>
        {isOnShow && <p className="eyebrow">{t('On show')}</p>}
        <p className={classes.name}>{name}</p>
        <Price
          amount={price}
          unit={unit}
          from={variants.some((each) => each.price > price)}
          currency={charged}
        />
        {claims.map((claim) => (
          <div key={claim._id} className={classes.own}>
            <Tag tone={claim.place ? 'warning' : 'good'}>
              {claim.place
                ? t('Number {place} in the queue', { place: claim.place })
                : t('Booked for you')}
            </Tag>
            {variants.length > 1 && variants.find((each) => each._id === claim.variantId)?.title}
            {unit === 'metre' && formatQuantity(claim.quantity, unit)}
            {claim.mayCancel && (
              <button
                type="button"
                className="text-action small"
                disabled={busy}
                onClick={() => onGiveUp(claim)}
              >
                {t('Cancel')}
              </button>
            )}
          </div>
        ))}
        {(claims.length === 0 || hasChoices || isLost) && <Action {...props} />}
      </div>
    </article>
  );
}
