import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@pallu/tooling/testing';
import { expect, test } from '@playwright/test';

const BUILD = join(ROOT, 'storybook-static');
const { entries } = JSON.parse(readFileSync(join(BUILD, 'index.json'), 'utf8'));
const ids = Object.values(entries)
  .filter(({ type }) => type === 'story')
  .map(({ id }) => id);

/** Runs in the page: shows a story, lets its play function and axe run, and returns what failed. */
function show(storyId) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const faults = [];
  const note = (error) => faults.push(error.message);
  const events = ['playFunctionThrewException', 'storyThrewException'];
  for (const event of events) channel.on(event, note);
  return new Promise((resolve) => {
    channel.on('storyFinished', function finish({ storyId: finished, status, reporters }) {
      if (finished !== storyId) return;
      channel.off('storyFinished', finish);
      for (const event of events) channel.off(event, note);
      const { violations } = reporters.find(({ type }) => type === 'a11y')?.result ?? {};
      if (!violations) faults.push('Accessibility was not checked');
      for (const { id, nodes } of violations ?? []) faults.push(`${id}: ${nodes[0].html}`);
      if (status !== 'success' && faults.length === 0) faults.push(status);
      if (document.documentElement.scrollWidth > innerWidth) faults.push('It scrolls sideways');
      resolve(faults);
    });
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

test('every story draws, plays its interactions and is accessible', async ({ page }) => {
  expect(ids.length).toBeGreaterThan(0);
  await page.route('http://localhost/**', (route) =>
    route.fulfill({ path: join(BUILD, new URL(route.request().url()).pathname) }),
  );
  await page.goto('http://localhost/iframe.html');
  await page.evaluate(() => window.__STORYBOOK_PREVIEW__.ready());

  for (const id of ids) {
    await page.setViewportSize({ width: id.endsWith('desktop') ? 1440 : 360, height: 900 });
    expect.soft(await page.evaluate(show, id), id).toEqual([]);
  }
  console.log(`${ids.length} stories were run.`);
});
