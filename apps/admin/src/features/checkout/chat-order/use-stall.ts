import { useLocalStorage } from '@mantine/hooks';
import { today } from '../../../data/days';
import { type ChatOrderValues, isHandedOver } from './values';

interface Stall {
  day: string;
  paidBy: 'upi' | 'cash';
}

/** At a stall, each sale starts as the last one ended. It is forgotten overnight, or after a sale that is to be sent. */
export function useStall(): [
  paidBy: Stall['paidBy'] | undefined,
  remember: (sale: ChatOrderValues) => void,
] {
  const [stall, setStall] = useLocalStorage<Stall | null>({
    key: 'pallu-stall',
    defaultValue: null,
    getInitialValueInEffect: false,
  });
  return [
    stall?.day === today() ? stall.paidBy : undefined,
    (sale) =>
      setStall(
        isHandedOver(sale) ? { day: today(), paidBy: sale.terms === 'upi' ? 'upi' : 'cash' } : null,
      ),
  ];
}
