import { msg, together, type Words } from '@pallu/messages';

/* eslint-disable pallu/words -- their names */
/** Each by its link tags, its sites and its Android app. */
const KNOWN: Record<string, RegExp> = {
  WhatsApp: /(^|\.)(whatsapp|wa)(\.|$)/,
  Instagram: /(^|\.)(instagram|insta|ig)(\.|$)/,
  Facebook: /(^|\.)(facebook|fb)(\.|$)/,
  YouTube: /(^|\.)(youtube|youtu|yt)(\.|$)/,
  Gmail: /^mail\.google\.|\.android\.gm$/,
  Google: /(^|\.)google(\.|$)/,
  Pinterest: /(^|\.)pinterest(\.|$)/,
};
/* eslint-enable pallu/words */

const IN_CHAT = msg('Sold in chat');

/** A group's key, which is the same in every language, and its name. */
export type Named = [key: string, name: Words];

export function named(name: Words): Named {
  return [typeof name === 'string' ? name : name.code, name];
}

export function channelOf(channel: string): Named {
  return [channel, channel === 'chat' ? IN_CHAT : msg('The shop')];
}

export function sourceOf(order: { channel: string; source: string; campaign: string }): Named {
  const { channel, source, campaign } = order;
  if (channel === 'chat') return named(source === 'live' ? msg('Sold in a live') : IN_CHAT);
  const [known] = Object.entries(KNOWN).find(([, pattern]) => pattern.test(source)) ?? [];
  const [key, name] = named(known ?? (source.replace(/^www\./, '') || msg('Direct or unknown')));
  return campaign ? [`${key} · ${campaign}`, together([name, campaign], ' · ')] : [key, name];
}
