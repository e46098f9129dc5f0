import type { BrowserContext, Page } from '@playwright/test';

/** Linked pictures and links out are fine. The apps have no other business with another site. */
const MAY_GO_OUTSIDE = ['image', 'document'];

function isOutside(url: string): boolean {
  return /^https?:\/\/(?!(localhost|127\.0\.0\.1)[:/])/.test(url);
}

/** A rendered page shows before it works. Pass `waitUntil` to act on it sooner. */
function waitForScripts(page: Page): void {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  async function awake<Answer>(arriving: Promise<Answer>, waitUntil?: string): Promise<Answer> {
    const answer = await arriving;
    if (!waitUntil) await page.locator('html[data-waking]').waitFor({ state: 'detached' });
    return answer;
  }
  page.goto = (url, options) => awake(goto(url, options), options?.waitUntil);
  page.reload = (options) => awake(reload(options), options?.waitUntil);
}

/**
 * Adds whatever goes wrong in a browser's pages to `problems`. The browser can resolve no other
 * site, so this needs no route, which would turn off its cache.
 */
export function watch(context: BrowserContext, problems: string[]): void {
  context.on('page', waitForScripts);
  context.on('console', (message) => {
    const { url } = message.location();
    if (message.type() === 'error' && !isOutside(url)) problems.push(`${message.text()} at ${url}`);
  });
  context.on('weberror', (failure) => problems.push(`Uncaught ${failure.error().stack}`));
  context.on('request', (request) => {
    if (isOutside(request.url()) && !MAY_GO_OUTSIDE.includes(request.resourceType()))
      problems.push(`Request to another site: ${request.url()}`);
  });
}

/** The address on another site that a tap opens in a new tab, which is then closed. */
export async function linkOpenedBy(page: Page, tap: () => Promise<void>): Promise<string> {
  const context = page.context();
  const [tab, request] = await Promise.all([
    context.waitForEvent('page'),
    context.waitForEvent('request', (each) => each.isNavigationRequest() && isOutside(each.url())),
    tap(),
  ]);
  await tab.close();
  return request.url();
}
