import { findBrowser, freeOrigins, launchPallu, scratchFolder } from '@pallu/tooling/testing';
import { type Browser, chromium } from '@playwright/test';
import { PHONE, throttle } from './phone';

// The built demo on a throttled phone with nothing cached: the median of five visits, or of the number given.

const RUNS = Number(process.argv[2] ?? 5);
const PAGES = {
  home: '/',
  category: '/fabrics/silk',
  product: '/product/crimson-kanjivaram-with-peacock-border',
  'product in Tamil': '/ta/product/crimson-kanjivaram-with-peacock-border',
};

// Runs in the page. A price counts once a frame has been drawn with it.
const WATCH = `
  const seen = (window.seen = { 'layout shift': 0, 'of it after the fonts': 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe('paint', ({ name, startTime }) => name === 'first-contentful-paint' && (seen['first paint (ms)'] = startTime));
  observe('largest-contentful-paint', ({ startTime }) => (seen['largest paint (ms)'] = startTime));
  let settled = Infinity;
  document.fonts.addEventListener('loadingdone', () => (settled = Math.min(settled, performance.now() + 100)));
  observe('layout-shift', ({ value, startTime }) => {
    seen['layout shift'] += value;
    if (startTime > settled) seen['of it after the fonts'] += value;
  });
  addEventListener('pallu:awake', () => (seen['works (ms)'] = performance.now()));
  requestAnimationFrame(function look() {
    if (!document.querySelector('main .figures')) return requestAnimationFrame(look);
    setTimeout(() => (seen['first price (ms)'] = performance.now()));
  });`;

type Figures = Record<string, number>;

/** Runs in the page: from a tap on a card until a frame has been drawn with that piece's price. */
async function tapFirstCard(): Promise<number> {
  const start = performance.now();
  document.querySelector<HTMLElement>('main article a')?.click();
  while (!document.querySelector('main [data-bottom-bar]'))
    await new Promise(requestAnimationFrame);
  await new Promise((drawn) => setTimeout(drawn));
  return performance.now() - start;
}

async function visit(browser: Browser, url: string): Promise<Figures> {
  // Without motion, so that the next slide is not taken for the largest paint.
  const page = await browser.newPage({
    bypassCSP: true,
    ...PHONE,
    reducedMotion: 'reduce',
  });
  await throttle(page);
  await page.addInitScript(WATCH);
  await page.goto(url);
  await page.waitForFunction(`seen['works (ms)']`, null, { polling: 500 });
  await page.waitForTimeout(1000);
  const seen = await page.evaluate<Figures>('seen');
  const next = url.includes('/fabrics/') ? await page.evaluate(tapFirstCard) : undefined;
  await page.close();
  const firstPrice = Math.max(seen['first price (ms)'] ?? NaN, seen['first paint (ms)'] ?? NaN);
  return { ...seen, 'first price (ms)': firstPrice, ...(next && { 'next page (ms)': next }) };
}

function medians(visits: Figures[]): Figures {
  const figures = Object.keys(visits[0] ?? {}).map((name) => {
    const values = visits.map((each) => each[name] ?? NaN).sort((left, right) => left - right);
    const median = values[Math.floor(values.length / 2)] ?? NaN;
    return [name, Number(median.toFixed(name.endsWith('(ms)') ? 0 : 3))] as const;
  });
  return Object.fromEntries(figures);
}

const folder = scratchFolder((remove) => process.once('exit', remove));
const { env, shopUrl } = await freeOrigins();
const demo = launchPallu(['demo', '--only=api', '--only=storefront'], {
  cwd: folder,
  env: { ...env, PICTURES_AHEAD: 'off' },
});
const browser = await chromium.launch({ executablePath: findBrowser(process.env) });
try {
  await demo.printed();
  const table: Record<string, Figures> = {};
  for (const [name, path] of Object.entries(PAGES)) {
    // One visit is not counted: it makes the pictures' sizes, which jobs would make beside the others.
    await visit(browser, shopUrl + path);
    const visits: Figures[] = [];
    while (visits.length < RUNS) visits.push(await visit(browser, shopUrl + path));
    table[name] = medians(visits);
  }
  console.table(table);
} finally {
  await browser.close();
  await demo.stop();
}
