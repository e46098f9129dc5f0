import { useDebouncedValue } from '@mantine/hooks';
import { cleanPhone } from '@pallu/rules';
import type { Order, StaffOrder } from '@pallu/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { PRICING_DELAY } from '../../../components/lines/line';
import { joinableQuery, joinPreviewQuery } from '../../../data/merging';
import { buyerOf, type ChatOrderValues, checkGoods, joinedId, mayJoin, toBooking } from './values';

const MOST_OFFERED = 3;
const SHORTEST_PHONE = 8;

export interface Joining {
  offered: Order[];
  /** Of the order that is ticked, if one is. */
  id: string | undefined;
  preview: UseQueryResult<StaffOrder>;
}

/** The buyer's open orders, and what this booking would make of the one that it joins. */
export function useJoining(values: ChatOrderValues): Joining {
  const { userPhone: phone, userEmail: email } = values;
  const id = joinedId(values);
  const booking = toBooking(values);
  const typed = JSON.stringify([buyerOf(values), booking]);
  const isSettled = useDebouncedValue(typed, PRICING_DELAY)[0] === typed;
  const isKnown = cleanPhone(phone).length >= SHORTEST_PHONE || email !== '';
  const { data = [] } = useQuery({
    ...joinableQuery({ phone, email }),
    enabled: isSettled && isKnown && mayJoin(values),
  });
  const preview = useQuery({
    ...joinPreviewQuery(id ?? '', booking),
    enabled: isSettled && id !== undefined && !Object.values(checkGoods(values)).some(Boolean),
  });
  return { offered: mayJoin(values) ? data.slice(0, MOST_OFFERED) : [], id, preview };
}
