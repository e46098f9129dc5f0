import type { Body, Query, Reply } from '../contract';
import type { ShopText, Wordings } from '../generated/models';
import type { CallOptions } from '../options';
import type { Page } from '../pages';
import { Resource } from '../transport';

/** The seller's own texts in other languages. */
export class Translations extends Resource {
  /** Her texts of one kind, each with its translation. */
  list(query: Query<'listShopTexts'>, options?: CallOptions): Promise<Page<ShopText>> {
    return this.http.page('/api/translations', { ...options, query });
  }

  /** Gives a text in a language, wherever that text stands. */
  save(body: Body<'saveTranslation'>, options?: CallOptions): Promise<Reply<'saveTranslation'>> {
    return this.http.json('put', '/api/translations', { ...options, body, repeatable: true });
  }

  /** The messages that she can reword, in the settings' `messages.wording`. */
  wordings(language: string, options?: CallOptions): Promise<Wordings> {
    return this.http.json('get', '/api/messages/wordings', { ...options, query: { language } });
  }
}
