import { Button } from '@mantine/core';
import { say, t } from '@pallu/messages';
import { formatDate } from '@pallu/rules';
import type { Money } from '@pallu/sdk/admin';
import { type ReactElement, useState } from 'react';
import { useOpening } from '../../../components/use-opening';
import { dotted } from '../../../data/words';
import { Amount } from './Amount';
import { FigureLink } from './FigureLink';
import classes from './Money.module.css';
import { MovementsSheet } from './MovementsSheet';
import { FIGURES, WAYS } from './words';

const FIRST_DAYS = 7;

/** What came in and went out during a period, by way of paying and by day. */
export function Flows({ money }: { money: Money }): ReactElement {
  const { params } = useOpening();
  const [showsAll, setShowsAll] = useState(false);
  const { total, days } = money;
  if (days.length === 0) return <p className="muted">{t('No money came in on these days.')}</p>;

  return (
    <>
      <div>
        <FigureLink
          opens={{ figure: 'received' }}
          title={<Amount large moved rupees={total.received} />}
          note={say(FIGURES.received)}
        />
        {WAYS.filter((way) => total[way] !== 0).map((way) => (
          <FigureLink key={way} opens={{ figure: way }} title={say(FIGURES[way])}>
            <Amount moved rupees={total[way]} />
          </FigureLink>
        ))}
        {(total.refunds !== 0 || total.margins !== 0) && (
          <FigureLink
            opens={{ figure: 'net' }}
            title={total.margins === 0 ? t('After refunds') : t('After refunds and margins')}
          >
            <Amount moved rupees={total.net} />
          </FigureLink>
        )}
      </div>
      <div>
        <h3 className={classes.subheading}>{t('By day')}</h3>
        {days.slice(0, showsAll ? undefined : FIRST_DAYS).map((flow) => (
          <FigureLink
            key={flow.day}
            opens={{ figure: 'net', day: flow.day }}
            title={formatDate(flow.day)}
            note={dotted(...WAYS.map((way) => flow[way] !== 0 && FIGURES[way]))}
          >
            <Amount moved rupees={flow.net} />
          </FigureLink>
        ))}
      </div>
      {!showsAll && days.length > FIRST_DAYS && (
        <Button variant="subtle" onClick={() => setShowsAll(true)}>
          {t('Show all {count} days', { count: days.length })}
        </Button>
      )}
      {params.has('figure') && <MovementsSheet money={money} />}
    </>
  );
}
