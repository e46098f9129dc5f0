import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@pallu/tooling/testing';
import { expect } from '@playwright/test';

const BUILD = join(ROOT, 'storybook-static');

const { entries } = JSON.parse(readFileSync(join(BUILD, 'index.json'), 'utf8'));
const stories = Object.values(entries).filter(({ type }) => type === 'story');
const isScreen = ({ title }) => title.endsWith(' screens');

export const PARTS = stories.filter((story) => !isScreen(story));
export const SCREENS = stories.filter(isScreen);

/** Opens the built Storybook, and returns a list that gathers whatever it asks of anyone else. */
export async function openStorybook(page) {
  const outside = [];
  page.on('websocket', (socket) => outside.push(socket.url()));
  await page.context().route('**', (route) => {
    const { origin, pathname, href } = new URL(route.request().url());
    if (origin === 'http://localhost') return route.fulfill({ path: join(BUILD, pathname) });
    outside.push(href);
    return route.abort();
  });
  await page.goto('http://localhost/iframe.html');
  await page.evaluate(() => window.__STORYBOOK_PREVIEW__.ready());
  return outside;
}

/** Runs in the page: shows a story, lets its play function and axe run, and returns what failed. */
export function show(storyId) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const faults = [];
  const note = (error) => faults.push(error.message ?? error);
  // An error boundary hides a crash from everything else.
  console.error = note;
  const events = ['playFunctionThrewException', 'storyThrewException'];
  for (const event of events) channel.on(event, note);
  return new Promise((resolve) => {
    channel.on('storyFinished', async function finish({ storyId: finished, status, reporters }) {
      if (finished !== storyId) return;
      channel.off('storyFinished', finish);
      for (const event of events) channel.off(event, note);
      const { violations } = reporters.find(({ type }) => type === 'a11y')?.result ?? {};
      if (!violations) faults.push('Accessibility was not checked');
      for (const { id, nodes } of violations ?? []) faults.push(`${id}: ${nodes[0].html}`);
      if (status !== 'success' && faults.length === 0) faults.push(status);
      if (document.documentElement.scrollWidth > innerWidth) faults.push('It scrolls sideways');
      const { argTypes } = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
      for (const [name, { control }] of Object.entries(argTypes))
        if (control?.type === 'object' && !control.disable)
          faults.push(`${name} is edited as JSON`);
      resolve(faults);
    });
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

export async function play(page, list, width) {
  expect(list.length).toBeGreaterThan(0);
  await page.setViewportSize({ width, height: 900 });
  for (const { id } of list)
    expect.soft(await page.evaluate(show, id), `${id} at ${width}`).toEqual([]);
}
