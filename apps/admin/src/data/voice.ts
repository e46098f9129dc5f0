import { currentLanguage } from '@pallu/messages';

const KEY = 'voice-enabled';

export function isVoiceEnabled(): boolean {
  return localStorage.getItem(KEY) !== 'false';
}

export function setVoiceEnabled(enabled: boolean): void {
  localStorage.setItem(KEY, String(enabled));
}

/** Says it aloud in the page’s language, unless this device has been told not to. */
export function speak(words: string): void {
  if (!isVoiceEnabled() || !('speechSynthesis' in window)) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = `${currentLanguage()}-IN`;
  speechSynthesis.speak(utterance);
}
