import { z } from 'zod';
import { CONNECTION_NAMES } from './services';

export const connectionSchema = z
  .object({
    name: z.enum(CONNECTION_NAMES),
    title: z.string(),
    state: z
      .enum(['off', 'on', 'lost', 'host'])
      .describe('`lost` cannot be decrypted; `host` is set in the environment'),
    version: z.string().describe('A change names it, and is refused if it is stale'),
    whereToFind: z.string(),
    fields: z.array(
      z.object({
        name: z.string(),
        label: z.string(),
        value: z.string().describe('To start the form with. Never a secret that was saved'),
        isMadeUp: z.boolean().describe('The shop suggests a new secret, for her to copy'),
        isHosts: z.boolean().describe('The environment has it, so it is not asked for'),
      }),
    ),
    whatToCopy: z.string(),
    webhookUrl: z.string().optional(),
  })
  .meta({ id: 'Connection' });
export type Connection = z.output<typeof connectionSchema>;
