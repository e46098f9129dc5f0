import { ENGLISH, languageName, t } from '@pallu/messages';
import { Chips, Page } from '@pallu/ui/office';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Loaded } from '../components/Loaded';
import { oneOf, useListParams } from '../components/use-list-params';
import { paths } from '../data/paths';
import { settingsQuery } from '../data/settings';
import { MessageWordings } from '../features/site/languages/MessageWordings';
import { OfferedLanguages } from '../features/site/languages/OfferedLanguages';
import { ShopTexts } from '../features/site/languages/ShopTexts';

export function LanguagesPage(): ReactElement {
  const query = useQuery(settingsQuery);
  const { filters, setFilters } = useListParams({ language: '', kind: '' });
  const kinds = {
    messages: t('Messages'),
    products: t('Products'),
    categories: t('Categories'),
    pages: t('Pages'),
    banners: t('Banners and announcements'),
    shop: t('Menu and home page'),
  };
  return (
    <Page
      narrow
      title={t('Languages and messages')}
      back={{ to: paths.settings, label: t('Settings') }}
    >
      <Loaded query={query}>
        {({ languages, messages }) => {
          const names = Object.fromEntries(languages.map((code) => [code, languageName(code)]));
          const language = oneOf(names, filters.language);
          const kind = language === ENGLISH ? 'messages' : oneOf(kinds, filters.kind);
          return (
            <>
              <OfferedLanguages offered={languages} />
              <h2>{t('What shoppers read')}</h2>
              {languages.length > 1 && (
                <Chips
                  wraps
                  label={t('Language')}
                  options={names}
                  value={language}
                  onChange={(chosen) => setFilters({ language: chosen })}
                />
              )}
              {language !== ENGLISH && (
                <Chips
                  wraps
                  label={t('What to translate')}
                  options={kinds}
                  value={kind}
                  onChange={(chosen) => setFilters({ kind: chosen })}
                />
              )}
              {kind === 'messages' ? (
                <MessageWordings language={language} wording={messages.wording} />
              ) : (
                <ShopTexts key={language + kind} language={language} kind={kind} />
              )}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
