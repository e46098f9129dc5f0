import { type Words } from '@pallu/messages';
import type { Shop } from '../../context';
import {
  templatesFor,
  MessengerFailure,
  noteTrouble,
  saveTemplateState,
  type Messenger,
  type Template,
  type TemplateState,
} from '../../modules/messages';
import { readSettings } from '../../modules/site/settings';
import type { Tx } from '../../platform/db';
import { enqueue, type Job } from '../../platform/jobs';
import { storeWords } from '../../platform/stored-words';
import { recordEvent } from './record-event';

export const syncTemplatesJob: Job<{ recurs: boolean }> = {
  kind: 'sync-templates',
  maxAttempts: Infinity,
};

export function syncTemplatesSoon(tx: Tx): Promise<void> {
  return enqueue(tx, syncTemplatesJob, { recurs: false }, { dedupeKey: 'soon' });
}

export async function reportTrouble(shop: Shop, tx: Tx, reason: Words): Promise<void> {
  if (await noteTrouble(tx, reason))
    await recordEvent(shop, tx, { type: 'whatsapp-trouble', reason });
}

export function isStateOf(template: Template, { name, language }: TemplateState): boolean {
  return name === template.name && language === template.language;
}

/** One that is refused, as a code's is for a business that Meta has not verified, does not stop the rest. */
async function create(messenger: Messenger, template: Template): Promise<TemplateState> {
  try {
    return await messenger.createTemplate(template);
  } catch (error) {
    if (!(error instanceof MessengerFailure)) throw error;
    // Another check, or another process, may have created it meanwhile.
    const made = (await messenger.listTemplates()).find((state) => isStateOf(template, state));
    return (
      made ?? {
        name: template.name,
        language: template.language,
        status: 'MISSING',
        reason: storeWords(error.words),
      }
    );
  }
}

/** Creates the templates that the account lacks, and reads the approval of each. Gives what stopped it. */
export async function syncTemplates(shop: Shop): Promise<MessengerFailure | undefined> {
  const { db, messenger } = shop;
  if (!messenger) return undefined;
  try {
    const known = await messenger.listTemplates();
    const states: TemplateState[] = [];
    for (const template of templatesFor((await readSettings(db)).languages))
      states.push(
        known.find((state) => isStateOf(template, state)) ?? (await create(messenger, template)),
      );
    await db.transact(async (tx) => {
      let isDearer = false;
      for (const state of states) isDearer = (await saveTemplateState(tx, state)) || isDearer;
      if (isDearer) await recordEvent(shop, tx, { type: 'template-overcharged' });
    });
    await messenger.subscribe();
    return undefined;
  } catch (error) {
    if (!(error instanceof MessengerFailure)) throw error;
    if (error.kind !== 'busy' && error.kind !== 'unanswered')
      await db.transact((tx) => reportTrouble(shop, tx, error.words));
    return error;
  }
}
