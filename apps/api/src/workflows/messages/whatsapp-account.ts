import type { Shop } from '../../context';
import {
  ALL_TEMPLATES,
  MessengerFailure,
  noteTrouble,
  saveTemplateState,
  type Messenger,
  type Template,
  type TemplateState,
} from '../../modules/messages';
import type { Tx } from '../../platform/db';
import { enqueue, type Job } from '../../platform/jobs';
import { recordEvent } from './record-event';

export const syncTemplatesJob: Job<{ recurs: boolean }> = {
  kind: 'sync-templates',
  maxAttempts: Infinity,
};

export function syncTemplatesSoon(tx: Tx): Promise<void> {
  return enqueue(tx, syncTemplatesJob, { recurs: false }, { dedupeKey: 'soon' });
}

export async function reportTrouble(shop: Shop, tx: Tx, reason: string): Promise<void> {
  if (await noteTrouble(tx, reason))
    await recordEvent(shop, tx, { type: 'whatsapp-trouble', reason });
}

/** One that is refused, as a code's is for a business that Meta has not verified, does not stop the rest. */
async function create(messenger: Messenger, template: Template): Promise<TemplateState> {
  try {
    return await messenger.createTemplate(template);
  } catch (error) {
    if (!(error instanceof MessengerFailure)) throw error;
    // Another check, or another process, may have created it meanwhile.
    const made = (await messenger.listTemplates()).find(({ name }) => name === template.name);
    return made ?? { name: template.name, status: 'MISSING', reason: error.message };
  }
}

/** Creates the templates that the account lacks, and reads the approval of each. Gives what stopped it. */
export async function syncTemplates(shop: Shop): Promise<MessengerFailure | undefined> {
  const { db, messenger } = shop;
  if (!messenger) return undefined;
  try {
    const known = await messenger.listTemplates();
    for (const template of ALL_TEMPLATES) {
      const state =
        known.find(({ name }) => name === template.name) ?? (await create(messenger, template));
      await db.transact((tx) => saveTemplateState(tx, state));
    }
    await messenger.subscribe();
    return undefined;
  } catch (error) {
    if (!(error instanceof MessengerFailure)) throw error;
    if (error.kind !== 'busy' && error.kind !== 'unanswered')
      await db.transact((tx) => reportTrouble(shop, tx, error.message));
    return error;
  }
}
