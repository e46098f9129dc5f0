import { t } from '@pallu/messages';
import { pagePath } from '@pallu/rules';
import { TempleBorder } from '@pallu/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useFabrics } from '../../data/catalogue';
import { useLook } from '../../data/look';
import { aislePath, paths } from '../../data/paths';
import { useHelpLink, useShop } from '../../data/shop';
import { CurrencySelect } from './CurrencySelect';
import classes from './Footer.module.css';
import { Newsletter } from './Newsletter';

const MOST_FABRICS = 8;

export function Footer(): ReactElement {
  const { name, legal, social } = useShop();
  const { data: fabrics = [] } = useFabrics();
  const look = useLook();
  const outside = Object.entries({
    [t('Help on WhatsApp')]: useHelpLink(),
    [t('Instagram')]: social.instagram,
    [t('Facebook')]: social.facebook,
    YouTube: social.youtube,
    [t('Pinterest')]: social.pinterest,
  }).filter(([, link]) => link);

  return (
    <footer className={`deferred ${classes.footer}`}>
      <TempleBorder />
      <div className={classes.ground}>
        <div className={`page ${classes.columns}`}>
          <Newsletter />
          <nav aria-label={t('Fabrics')}>
            <p className="eyebrow">{t('Fabrics')}</p>
            {fabrics.slice(0, MOST_FABRICS).map((fabric) => (
              <Link key={fabric.name} to={aislePath(fabric)}>
                {fabric.title}
              </Link>
            ))}
          </nav>
          <nav aria-label={t('Company')}>
            <p className="eyebrow">{t('Company')}</p>
            <Link to={paths.about}>{t('About Us')}</Link>
            <Link to={paths.contact}>{t('Contact Us')}</Link>
            <Link to={paths.track}>{t('Track My Order')}</Link>
            {look.pages
              .filter(({ slug }) => slug !== '_about')
              .map((page) => (
                <Link key={page.slug} to={pagePath(page)}>
                  {page.title}
                </Link>
              ))}
          </nav>
          {outside.length > 0 && (
            <nav aria-label={t('Find us')} className={classes.outside}>
              <p className="eyebrow">{t('Find us')}</p>
              {outside.map(([label, link]) => (
                <a key={label} href={link} target="_blank" rel="noreferrer">
                  {label}
                </a>
              ))}
            </nav>
          )}
        </div>
        <div className={`page ${classes.end}`}>
          <CurrencySelect />
          <p>© {legal.name || name}</p>
        </div>
      </div>
    </footer>
  );
}
