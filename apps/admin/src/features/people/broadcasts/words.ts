import { msg, type Phrase } from '@pallu/messages';
import type { Broadcast } from '@pallu/sdk/admin';

export const CHANNELS: Record<Broadcast['channel'], Phrase> = {
  whatsapp: msg('WhatsApp'),
  list: msg('My own WhatsApp'),
  mail: msg('Email'),
};

export const KINDS: Record<Broadcast['subject']['kind'], Phrase> = {
  live: msg('Lives'),
  lot: msg('Lots from photos'),
  collection: msg('Collections'),
  offer: msg('Offers'),
};
