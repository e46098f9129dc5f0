import { Button } from '@mantine/core';
import { t } from '@pallu/messages';
import { Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../components/Loaded';
import { counterQuery } from '../data/counter';
import { paths } from '../data/paths';
import { ownStall } from '../data/stall';
import { basket } from '../features/selling/counter/Basket';
import { LostStall } from '../features/selling/counter/LostStall';
import { ShopCounter } from '../features/selling/counter/ShopCounter';
import { StallCounter } from '../features/selling/counter/StallCounter';

export function CounterPage(): ReactElement {
  const [own, paying] = [ownStall.use(), basket.use()?.paying];
  // A customer who is paying at the stall finishes there.
  const stall = !own?.lost || (paying && !paying.order) ? own : undefined;
  const query = useQuery({ ...counterQuery, enabled: !stall });
  return (
    <Page
      title={stall ? t('Stall') : t('Counter')}
      narrow
      rare={
        <Button component={Link} variant="default" to={paths.closeDay}>
          {t('Close the day')}
        </Button>
      }
    >
      {stall ? (
        <StallCounter stall={stall} />
      ) : (
        <Loaded query={query}>{(counter) => <ShopCounter counter={counter} />}</Loaded>
      )}
      {own?.lost && <LostStall stall={own} />}
    </Page>
  );
}
