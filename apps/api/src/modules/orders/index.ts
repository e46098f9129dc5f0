import { z } from 'zod';
export { getOrder, wasEverOrdered } from './records';
export type { OrderRecord } from './tables';
export const tokenParams = z.object({ token: z.string() });
