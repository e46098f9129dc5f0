import { z } from 'zod';

export {
  clearHostState,
  forgetTold,
  markTold,
  readHostState,
  setHostState,
  type Webhook,
} from './state';

export const TROUBLES = ['sales', 'jobs', 'disk', 'backups'] as const;
export type Trouble = (typeof TROUBLES)[number];

export const findingSchema = z
  .object({
    name: z.string(),
    state: z.enum(['ok', 'warning', 'failed', 'off']).describe('`off` is not configured'),
    detail: z.string(),
    advice: z.string().describe('What to do about it, if anything'),
  })
  .meta({ id: 'Finding' });
export type Finding = z.output<typeof findingSchema>;
