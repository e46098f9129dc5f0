import type { Client } from '@pallu/sdk';
import type { FirstData } from '../src/data/first-data';
import { announcementsQuery, categoriesQuery, shopQuery } from '../src/data/queries';
import { paintFrame } from './first-paint';
import { createReader } from './reader';
import { findScreen, NOT_FOUND, type ScreenFacts } from './screens';

/** All that the server knows of the page at a URL. */
export interface Page extends ScreenFacts {
  status: 200 | 404;
  shopName: string;
  /** Canonical. */
  url?: string;
  answers: FirstData['answers'];
}

/** When the API is slow or down this gives the plain shell, and the browser asks for itself. */
export async function describePage(api: Client, shopUrl: string, url: string): Promise<Page> {
  const { pathname, searchParams } = new URL(shopUrl + url);
  const path = pathname.replace(/(.)\/$/, '$1');
  const describe = findScreen(path);
  const { read, answers } = createReader(api);
  try {
    const profile = read(shopQuery);
    const categories = read(categoriesQuery);
    const [shop, announcements, found] = await Promise.all([
      profile,
      read(announcementsQuery),
      describe?.({ read, shop: profile, categories, shopUrl, params: searchParams }),
      categories,
    ]);
    const facts = found ?? NOT_FOUND;
    return {
      ...facts,
      status: found ? 200 : 404,
      shopName: shop.name,
      description: facts.description || shop.tagline || `Shop online at ${shop.name}`,
      url: facts.unlisted ? undefined : shopUrl + (facts.path ?? path),
      firstPaint:
        facts.firstPaint && paintFrame(shop.name, announcements.length > 0, facts.firstPaint),
      answers,
    };
  } catch {
    return { status: describe ? 200 : 404, shopName: 'Shop', answers: [] };
  }
}
