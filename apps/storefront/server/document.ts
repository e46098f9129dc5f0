import { currentLanguage, t } from '@pallu/messages';
import { type DisplayCurrency, escapeHtml } from '@pallu/rules';
import { faviconOf, groundOf } from '../src/data/favicon';
import { FIRST_DATA_ID, type FirstData, type Origins } from '../src/data/first-data';
import { paths } from '../src/data/paths';
import type { PageFacts, RouteFacts } from '../src/data/rendering';
import type { Build } from './build';
import { jsonScript, tag } from './markup';
import { metadata } from './metadata';
import { keepEarlyTaps, scriptsAfterPicture } from './scripts';

export interface Page {
  path: string;
  language?: string;
  route: RouteFacts;
  currency: DisplayCurrency;
  /** Empty when the browser has to draw the page. */
  markup: string;
  facts: PageFacts;
  answers: FirstData['answers'];
}

/** React begins with hints for the first screen's pictures, which belong in the head. */
const HINTS = /^(<link [^>]*>)*/;

/** What a missing product or lot says to a browser that will not draw the page for itself. */
function notFound(): string {
  const [title, action] = [t('Sorry, No Page Found.'), t('Go Home')].map(escapeHtml);
  const home = `${tag('a', { class: 'button', href: '/' })}${action ?? ''}</a>`;
  return `<noscript>${tag('main', { class: 'page section stack' })}<h1>${title ?? ''}</h1><p>${home}</p></main></noscript>`;
}

function inShopsColours(shell: string, { shop, look }: PageFacts): string {
  if (!shop || !look) return shell;
  const icon = escapeHtml(faviconOf(shop.logo, look));
  return shell
    .replace(/(?<="theme-color" content=")[^"]+/, groundOf(look))
    .replace(shop.logo ? /\/icon(\.svg|-192\.png)/g : '/icon.svg', () => icon);
}

export function renderDocument(build: Build, page: Page, origins: Origins, nonce: string): string {
  const { path, language, route, currency, markup, facts, answers } = page;
  const firstData: FirstData = { origins, nonce, language, currency, answers };
  const hints = HINTS.exec(markup)?.[0] ?? '';
  const head = [
    hints,
    metadata({ unlisted: route.personal, ...facts, path: facts.path ?? path }, origins.shopUrl),
    // It would put the shop on a reseller's home screen, in place of her page.
    path === paths.reseller ? '' : tag('link', { rel: 'manifest', href: '/manifest.webmanifest' }),
    `${tag('style', { nonce })}${build.styles}</style>`,
    markup && keepEarlyTaps(nonce),
  ];
  const body = [
    `<div id="root">${markup.slice(hints.length)}</div>`,
    jsonScript({ type: 'application/json', id: FIRST_DATA_ID }, firstData),
    scriptsAfterPicture(build.scriptsFor(route.file), build.catalogueOf(currentLanguage()), nonce),
  ];
  const shell = build.shell.replace(/<noscript>.*<\/noscript>/, (askForScripts) => {
    if (markup) return '';
    return facts.missing ? notFound() : askForScripts;
  });
  // As functions, since a "$" in a replacement string has a meaning.
  return inShopsColours(shell, facts)
    .replace(/(?<=<html lang=")[^"]+/, currentLanguage())
    .replace('<div id="root"></div>', () => body.join(''))
    .replace('</head>', () => `${head.join('')}</head>`);
}
