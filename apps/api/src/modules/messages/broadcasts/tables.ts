import { holdsNoPersonalData, holdsPersonalData, type Json } from '../../../platform/db';

export const SUBJECT_KINDS = ['live', 'lot', 'collection', 'offer'] as const;
export type SubjectKind = (typeof SUBJECT_KINDS)[number];

/** With `list` the shop sends nothing: the seller gets the people and the message. */
export const BROADCAST_CHANNELS = ['whatsapp', 'mail', 'list'] as const;
export type BroadcastChannel = (typeof BROADCAST_CHANNELS)[number];

export interface BroadcastRow {
  id: string;
  subjectKind: SubjectKind;
  subjectId: string;
  /** Its subject's when it was made. */
  name: string;
  channel: BroadcastChannel;
  /** The seller's own line, by language. */
  notes: Json<Record<string, string>>;
  /** The tag of its link, which an order keeps. */
  campaign: string;
  /** Paise for each message. */
  rate: number;
  sendAt: number;
  /** Why it was ended early, as stored words. */
  stopped: string | null;
  createdAt: number;
}

/** Fixed when the broadcast is made, so it never costs more than the seller was shown. */
export interface RecipientRow {
  id: string;
  broadcastId: string;
  /** An email, or a phone in E.164. */
  recipient: string;
  name: string;
  locale: string;
  /**
   * `queued` has a message in the outbox. `sent` is set before that is handed over. `unsure` was due when
   * a backup was restored. `listed` is for the seller to send.
   */
  state: 'waiting' | 'queued' | 'sent' | 'unsent' | 'unsure' | 'listed';
  /** Why it is unsent, as stored words. */
  reason: string;
  /** When it is to go, or went. */
  dueAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    broadcasts: BroadcastRow;
    broadcastRecipients: RecipientRow;
  }
}
holdsNoPersonalData('broadcasts');
// The row stays, so that no figure changes.
holdsPersonalData('broadcastRecipients', {
  by: { recipient: ['phones', 'emails'] },
  erase: {
    recipient: '',
    name: '',
    reason: '',
    state: (state) => (state === 'waiting' || state === 'queued' ? 'unsent' : state),
  },
  plain: ['locale'],
});
