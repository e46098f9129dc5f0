import { LOW_STOCK } from './limits';

export type StockState = 'out' | 'low' | 'available';

export function stockState(stock: number): StockState {
  if (stock <= 0) return 'out';
  return stock <= LOW_STOCK ? 'low' : 'available';
}
