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

export function nameOfChannel(channel: string): string {
  return channel === 'chat' ? 'Sold in chat' : 'The shop';
}

export function nameOfSource(order: { channel: string; source: string; campaign: string }): string {
  const { channel, source, campaign } = order;
  if (channel === 'chat') return nameOfChannel(channel);
  const [known] = Object.entries(KNOWN).find(([, pattern]) => pattern.test(source)) ?? [];
  const name = known ?? (source.replace(/^www\./, '') || 'Direct or unknown');
  return campaign ? `${name} · ${campaign}` : name;
}
