import { say, type Words } from '@pallu/messages';
import type { Job } from '../../platform/jobs';
import type { Template } from './templates';

/**
 * - `busy`: it was not taken, and may be later.
 * - `unanswered`: it may have been taken, so it must not be sent again.
 * - `unreachable`: this number does not get WhatsApp messages.
 * - `no-marketing`: the shopper has stopped offers, in WhatsApp itself.
 * - `template`, `account`: the seller must act.
 * - `refused`: any other refusal of this one message.
 */
export type FailureKind =
  'busy' | 'unanswered' | 'unreachable' | 'no-marketing' | 'template' | 'account' | 'refused';

/** Its message is for the seller. */
export class MessengerFailure extends Error {
  override name = 'MessengerFailure';
  readonly kind: FailureKind;
  readonly words: Words;

  constructor(kind: FailureKind, words: Words) {
    super(say(words));
    this.words = words;
    this.kind = kind;
  }
}

export type ChatContent =
  | { kind: 'text'; text: string }
  | { kind: 'code'; template: string; language: string; code: string }
  | {
      kind: 'template';
      template: string;
      language: string;
      values: Record<string, string>;
      payloads: string[];
    };

export interface TemplateState {
  name: string;
  language: string;
  /** WhatsApp's own word, such as `APPROVED`. */
  status: string;
  reason: string;
  /** What WhatsApp charges it as, such as `MARKETING`, which may not be what was asked for. */
  category?: string;
}

export interface Receipt {
  kind: 'receipt';
  providerId: string;
  /** The id that the message was sent with. */
  reference?: string;
  status: 'sent' | 'delivered' | 'read' | 'failed';
  providerUserId?: string;
  failure?: MessengerFailure;
}

export interface Inbound {
  kind: 'inbound';
  providerId: string;
  /** Missing for someone who hides it behind a username. */
  phone?: string;
  providerUserId?: string;
  name: string;
  text: string;
  /** Of the button that was tapped. */
  payload?: string;
  /** The provider's id of the message that this answers. */
  answers?: string;
  at: number;
}

export type MessengerNews =
  | Receipt
  | Inbound
  | ({ kind: 'template' } & TemplateState)
  | { kind: 'recategorised' }
  | { kind: 'preference'; phone: string; wantsMarketing: boolean; at: number };

/** Every call fails with a `MessengerFailure`. */
export interface Messenger {
  /** What the seller gives the provider, with the webhook's URL. */
  verifyToken: string;
  /** Gives the provider's id. It has then only been accepted, and may still fail. */
  send(to: string, content: ChatContent, reference: string): Promise<string>;
  /** WhatsApp's own word: `CONNECTED` if all is well, and `PENDING` until the number is registered. */
  numberStatus(): Promise<string>;
  /** The shop's own, and none of the account's others. */
  listTemplates(): Promise<TemplateState[]>;
  createTemplate(template: Template): Promise<TemplateState>;
  /** Asks for the account's webhooks. */
  subscribe(): Promise<void>;
  /** Nothing if the signature is wrong. */
  readWebhook(body: Buffer, signature: string): MessengerNews[] | undefined;
}

/** A code is kept only here, and goes with the job. */
export const sendWhatsAppJob: Job<{ messageId: string; code?: string }> = {
  kind: 'send-whatsapp',
  maxAttempts: 12,
};
