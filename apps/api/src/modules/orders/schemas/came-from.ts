import { z } from 'zod';

const MAX_LENGTH = 60;

export const cameFromSchema = z
  .object({
    source: z.string().max(300).describe("The link's `utm_source`, or else the referrer's host"),
    campaign: z.string().max(300).optional().describe("The link's `utm_campaign`"),
  })
  .describe('How the shopper reached the shop. Only the reports use it');

/** Anyone can write a link's tags, so only plain words are kept. */
function tidy(tag = ''): string {
  const words = tag.toLowerCase().replace(/[^\p{L}\p{M}\p{N}._-]+/gu, ' ');
  return Array.from(words.trim()).slice(0, MAX_LENGTH).join('');
}

/** As an order keeps it. */
export function sourceOf(cameFrom: z.output<typeof cameFromSchema> | undefined): {
  source: string;
  campaign: string;
} {
  return { source: tidy(cameFrom?.source), campaign: tidy(cameFrom?.campaign) };
}
