import { currentLanguage, t } from '@pallu/messages';
import { LanguageLinks, useHydrated } from '@pallu/ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { prefixed } from '../../data/language';
import { useShop } from '../../data/shop';

export function LanguageBar(): ReactElement | null {
  const { languages } = useShop();
  const { pathname, search } = useLocation();
  // The server renders a page without the parts of its query that are personal.
  const query = useHydrated() ? search : '';
  if (languages.length < 2) return null;
  return (
    <LanguageLinks
      label={t('Language')}
      languages={languages}
      current={currentLanguage()}
      hrefOf={(language) => prefixed(language, pathname) + query}
    />
  );
}
