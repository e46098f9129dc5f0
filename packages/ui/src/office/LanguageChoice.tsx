import { currentLanguage, languageName, STAFF_LANGUAGES, t } from '@pallu/messages';
import type { ReactElement } from 'react';
import { Chips } from './Chips';

const NAMES = Object.fromEntries(STAFF_LANGUAGES.map((code) => [code, languageName(code)]));

export function LanguageChoice({
  onChoose,
}: {
  onChoose: (language: string) => void;
}): ReactElement {
  return (
    <div>
      <Chips
        wraps
        label={t('Language')}
        options={NAMES}
        value={currentLanguage()}
        onChange={onChoose}
      />
      <p className="muted small">
        {t('An AI model wrote the translations. A native speaker has not read them.')}
      </p>
    </div>
  );
}
