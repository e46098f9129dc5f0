import { chmod, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { currentLanguage, ENGLISH, t } from '@pallu/messages';
import { inLanguage } from '@pallu/messages/server';
import { escapeHtml, MINUTE, whatsappLink } from '@pallu/rules';
import { createClient, type Client } from '@pallu/sdk';
import { robotsOf, sharedSitemap } from './crawlers';

const CLOSED_PAGE = 'closed.html';

/** It needs no other file, since nothing else may be running. */
async function writeClosedPage(api: Client): Promise<string> {
  const { name, languages, contact } = await api.shop.get();
  return inLanguage(languages[0] ?? ENGLISH, () => {
    const link = contact.whatsapp
      ? `<p><a href="${escapeHtml(whatsappLink(contact.whatsapp, ''))}">${t('Chat on WhatsApp')}</a></p>`
      : '';
    // eslint-disable-next-line pallu/words -- markup
    return `<!doctype html><html lang="${currentLanguage()}"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><link rel="icon" href="data:,"><title>${escapeHtml(name)}</title>
<style>body{margin:20vh auto;max-width:28em;padding:0 24px;font:18px/1.6 system-ui,sans-serif;text-align:center;color:#2a211c}a{display:inline-block;padding:12px 24px;border-radius:8px;background:#075e54;color:#fff;text-decoration:none}</style>
<main><h1>${escapeHtml(name)}</h1><p>${t('Sorry, our shop is closed for a short while. Please come back soon.')}</p>${link}</main></html>\n`;
  });
}

export function readClosedPage(publicDir: string): Promise<string | undefined> {
  return readFile(join(publicDir, CLOSED_PAGE), 'utf8').catch(() => undefined);
}

interface PublicFilesOptions {
  publicDir: string;
  apiUrl: string;
  shopUrl: string;
  /** No storefront's server runs here to answer search engines. */
  isStatic: boolean;
}

/** Keeps, up to the minute, the files that a proxy serves without asking the shop. */
export async function keepPublicFiles({
  publicDir,
  apiUrl,
  shopUrl,
  isStatic,
}: PublicFilesOptions): Promise<{ close(): Promise<void> }> {
  const api = createClient({ apiUrl });
  const sitemap = sharedSitemap(api, shopUrl);

  async function put(name: string, content: string | Buffer): Promise<void> {
    const [file, partial] = [join(publicDir, name), join(publicDir, `.${process.pid}`)];
    if ((await readFile(file).catch(() => undefined))?.equals(Buffer.from(content))) return;
    await writeFile(partial, content);
    // The proxy is another user.
    await chmod(partial, 0o644);
    await rename(partial, file);
  }

  async function write(): Promise<void> {
    try {
      await mkdir(publicDir, { recursive: true });
      await put(CLOSED_PAGE, await writeClosedPage(api));
      if (!isStatic) return;
      await put('robots.txt', robotsOf(shopUrl));
      await put('sitemap.xml', await sitemap());
    } catch (error) {
      console.error(`Could not write to PUBLIC_DIR: ${String(error)}`);
    }
  }

  let writing = write();
  await writing;
  const timer = setInterval(() => void (writing = writing.then(write)), MINUTE);
  return {
    close() {
      clearInterval(timer);
      return writing;
    },
  };
}
