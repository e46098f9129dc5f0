/// <reference types="./catalogue-urls.d.ts" />
import urls from 'virtual:catalogue-urls';
import { findSpeakerBy, type Catalogue } from './wording';

/** Fetches a language's catalogue, and has the page speak it. English is in the code, and needs none. */
export async function speak(language: string): Promise<void> {
  const url = urls[language];
  const catalogue = url ? ((await (await fetch(url)).json()) as Catalogue) : {};
  const speaker = { language, catalogue };
  findSpeakerBy(() => speaker);
  document.documentElement.lang = language;
}
