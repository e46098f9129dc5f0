import { t } from '@pallu/messages';
import { addDays } from '@pallu/rules';
import { Chips, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Loaded } from '../components/Loaded';
import { counterDayQuery } from '../data/counter';
import { today } from '../data/days';
import { paths } from '../data/paths';
import { CloseDay } from '../features/selling/counter/CloseDay';

export function CloseDayPage(): ReactElement {
  const [day, setDay] = useState(today);
  const query = useQuery(counterDayQuery(day));
  return (
    <Page title={t('Close the day')} back={{ to: paths.counter, label: t('Counter') }} narrow>
      <Chips
        label={t('Day')}
        options={{ [today()]: t('Today'), [addDays(today(), -1)]: t('Yesterday') }}
        value={day}
        onChange={setDay}
      />
      <Loaded query={query}>{(figures) => <CloseDay key={day} figures={figures} />}</Loaded>
    </Page>
  );
}
