import { escapeHtml, previewPicture } from '@pallu/rules';

interface Shared {
  type: 'product' | 'website';
  siteName: string;
  title: string;
  description: string;
  /** The shop's page, to which a browser is sent on. */
  url: string;
  /** This page's. A crawler follows `og:url`, and on a static host would find no preview at the other. */
  ownUrl: string;
  image: string;
}

/** Carries a link's preview for WhatsApp, and sends a browser on to the shop. */
export function sharePage({
  type,
  siteName,
  title,
  description,
  url,
  ownUrl,
  image,
}: Shared): string {
  const tags = Object.entries({
    type,
    site_name: siteName,
    title,
    description,
    url: ownUrl,
    image: previewPicture(image),
  }).flatMap(([name, value]) =>
    value ? `<meta property="og:${name}" content="${escapeHtml(value)}">` : [],
  );
  const [link, name] = [escapeHtml(url), escapeHtml(title)];
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${name}</title>${tags.join('')}<link rel="canonical" href="${link}"><meta http-equiv="refresh" content="0; url=${link}"></head><body><a href="${link}">${name}</a></body></html>`;
}
