import { languageName } from '@pallu/messages';
import type { ReactElement } from 'react';
import classes from './LanguageLinks.module.css';

interface LanguageLinksProps {
  label: string;
  languages: string[];
  current: string;
  hrefOf: (language: string) => string;
}

/** Each language by its own name, so that she finds hers whatever the page is in. */
export function LanguageLinks({
  label,
  languages,
  current,
  hrefOf,
}: LanguageLinksProps): ReactElement {
  return (
    <nav className={classes.links} aria-label={label}>
      {languages.map((language) => (
        <a
          key={language}
          href={hrefOf(language)}
          lang={language}
          hrefLang={language}
          aria-current={language === current}
        >
          {languageName(language)}
        </a>
      ))}
    </nav>
  );
}
