import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser, freeOrigins, launchPallu } from '@pallu/tooling/testing';
import { chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';

// Lighthouse's mobile figures for the built demo shop: the median of five runs, or of the number given.

const RUNS = Number(process.argv[2] ?? 5);
const PAGES = {
  home: '/',
  category: '/fabrics/silk',
  product: '/product/crimson-kanjivaram-with-peacock-border',
};

const FIGURES: Record<string, (report: Result) => number> = {
  'largest paint (ms)': ({ audits }) =>
    Math.round(audits['largest-contentful-paint']?.numericValue ?? NaN),
  'layout shift': ({ audits }) =>
    Number(audits['cumulative-layout-shift']?.numericValue?.toFixed(3)),
  'blocked (ms)': ({ audits }) => Math.round(audits['total-blocking-time']?.numericValue ?? NaN),
  ...Object.fromEntries(
    ['performance', 'accessibility', 'best-practices', 'seo'].map((name) => [
      name,
      ({ categories }: Result) => Math.round(100 * (categories[name]?.score ?? NaN)),
    ]),
  ),
};

function median(values: number[]): number | undefined {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)];
}

async function audit(url: string, port: number): Promise<Result> {
  const report = (await lighthouse(url, { port, logLevel: 'silent' }))?.lhr;
  if (!report || report.runtimeError)
    throw new Error(`${url}: ${report?.runtimeError?.message ?? 'no report'}`);
  return report;
}

const folder = await mkdtemp(join(tmpdir(), 'pallu-lighthouse-'));
const { env, shopUrl } = await freeOrigins();
const demo = launchPallu(['demo', '--only=api', '--only=storefront'], { cwd: folder, env });
// The back office is not started, so its port is free for the browser.
const port = Number(env.ADMIN_PORT);
const browser = await chromium.launch({
  executablePath: findBrowser(process.env),
  args: [`--remote-debugging-port=${port}`],
});

try {
  await demo.printed();
  const table: Record<string, object> = {};
  for (const [name, path] of Object.entries(PAGES)) {
    // A picture's smaller versions are made when first asked for, so one visit is not counted.
    await audit(shopUrl + path, port);
    const reports: Result[] = [];
    while (reports.length < RUNS) reports.push(await audit(shopUrl + path, port));
    table[name] = Object.fromEntries(
      Object.entries(FIGURES).map(([figure, read]) => [figure, median(reports.map(read))]),
    );
  }
  console.table(table);
} finally {
  await browser.close();
  await demo.stop();
  await rm(folder, { recursive: true });
}
