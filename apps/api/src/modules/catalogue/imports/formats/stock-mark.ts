import { toIsoTime } from '../../../../platform/clock';
import type { Offer } from '../reading';

const NOT_COUNTED = 'not counted';
const MARK = new RegExp(`^(\\d+(?:\\.\\d+)?|${NOT_COUNTED}) as of \\S+$`);

/** An export's `exportedStock` cell. It tells an edited stock cell from one that has only aged. */
export function writeStockMark(stock: number | null, time: number): string {
  return `${stock ?? NOT_COUNTED} as of ${toIsoTime(time)}`;
}

export function readStockMark(mark: string): Offer['exported'] {
  const [, stock] = MARK.exec(mark) ?? [];
  return stock ? { stock: stock === NOT_COUNTED ? null : Number(stock), mark } : undefined;
}
