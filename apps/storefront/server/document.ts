import { escapeHtml, previewPicture } from '@pallu/rules';
import { type Origins, FIRST_DATA_ID, type FirstData } from '../src/data/first-data';
import { documentTitle } from '../src/data/titles';
import type { Build } from './build';
import { jsonScript, tag } from './markup';
import type { Page } from './pages';
import { scriptsAfterPicture } from './scripts';

function metadata({ shopName, title, description, url, image, price }: Page): string[] {
  const preview = {
    'og:type': price ? 'product' : 'website',
    'og:site_name': shopName,
    'og:title': title || shopName,
    'og:description': description,
    'og:url': url,
    'og:image': image && previewPicture(image),
    'product:price:amount': price?.toFixed(2),
    'product:price:currency': price ? 'INR' : undefined,
  };
  return [
    `<title>${escapeHtml(documentTitle(title, shopName))}</title>`,
    description ? tag('meta', { name: 'description', content: description }) : '',
    url ? tag('link', { rel: 'canonical', href: url }) : '',
    ...Object.entries(preview).map(([property, content]) =>
      content ? tag('meta', { property, content }) : '',
    ),
    image ? tag('meta', { name: 'twitter:card', content: 'summary_large_image' }) : '',
  ];
}

export function renderDocument(build: Build, page: Page, origins: Origins, nonce: string): string {
  const firstData: FirstData = { origins, nonce, answers: page.answers };
  const head = [
    ...metadata(page),
    page.unlisted ? tag('meta', { name: 'robots', content: 'noindex' }) : '',
    tag('link', { rel: 'manifest', href: '/manifest.webmanifest' }),
    `${tag('style', { nonce })}${build.styles}</style>`,
    page.structuredData ? jsonScript({ type: 'application/ld+json' }, page.structuredData) : '',
  ];
  const body = [
    `<div id="root">${page.firstPaint ?? ''}</div>`,
    jsonScript({ type: 'application/json', id: FIRST_DATA_ID }, firstData),
    scriptsAfterPicture(build.scriptsFor(page.screen), nonce),
  ].join('');
  // As functions, since a "$" in a replacement string has a meaning.
  return build.shell
    .replace('<div id="root"></div>', () => body)
    .replace('</head>', () => `${head.join('')}</head>`);
}
