import type { BrowserContext, Page, Route } from '@playwright/test';

const PLACEHOLDER_PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="900"><rect width="600" height="900" fill="#c9b8a3"/></svg>';
const PLACEHOLDER_PAGE =
  '<!doctype html><link rel="icon" href="data:,"><title>Another site</title>';

function isOutside({ protocol, hostname }: URL): boolean {
  return protocol.startsWith('http') && !['localhost', '127.0.0.1'].includes(hostname);
}

/** Linked pictures and links out are fine. The apps have no other business with another site. */
function answerOutside(route: Route, problems: string[]): Promise<void> {
  const request = route.request();
  switch (request.resourceType()) {
    case 'image':
      return route.fulfill({ contentType: 'image/svg+xml', body: PLACEHOLDER_PICTURE });
    case 'document':
      return route.fulfill({ contentType: 'text/html', body: PLACEHOLDER_PAGE });
    default:
      problems.push(`Request to another site: ${request.url()}`);
      return route.fulfill({ status: 204 });
  }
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

/** Keeps a browser's pages off the network, and adds whatever goes wrong in them to `problems`. */
export async function watch(context: BrowserContext, problems: string[]): Promise<void> {
  context.on('page', waitForScripts);
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} at ${message.location().url}`);
  });
  context.on('weberror', (failure) => problems.push(`Uncaught ${failure.error().stack}`));
  await context.route(isOutside, (route) => answerOutside(route, problems));
}
