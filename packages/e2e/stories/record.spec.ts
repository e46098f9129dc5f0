import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGES } from '@pallu/messages';
import { createAdminClient } from '@pallu/sdk/admin';
import { ROOT } from '@pallu/tooling/testing';
import { test } from '@playwright/test';
import sharp from 'sharp';
import copyBuild from '../harness/build-copy';
import { startShop } from '../harness/shop';
import { openStorybook, play, SCREENS } from './storybook';

const NOTE =
  'Demo data: every name, order and amount is made up. Written by npm run record:stories.';
const ASSETS = join(ROOT, 'apps/cli/demo-assets');
/** Keeps the recording small. */
const LONGEST_PAGE = 12;

const thumbnailOf = (picture) =>
  sharp(picture).resize(12, 12, { fit: 'fill' }).removeAlpha().raw().toBuffer();

/** The shop re-encodes and renames what it is given, so a picture's file is found by its looks. */
async function withDemoAssets(text) {
  const files = (await readdir(ASSETS, { recursive: true })).filter((name) => /webp$/.test(name));
  const thumbnails = await Promise.all(files.map((name) => thumbnailOf(join(ASSETS, name))));
  for (const url of new Set(text.match(/http:[^"]+\/media\/[^"]+\.webp/g))) {
    const wanted = await thumbnailOf(await (await fetch(url)).arrayBuffer());
    const gaps = thumbnails.map((each) =>
      each.reduce((gap, value, at) => gap + Math.abs(value - wanted[at]), 0),
    );
    text = text.replaceAll(url, `demo-assets/${files[gaps.indexOf(Math.min(...gaps))]}`);
  }
  return text
    .replace(/http:[^"]+\.mp4/g, 'demo-assets/promo.mp4')
    .replace(/localhost:\d+/g, 'localhost');
}

async function openShop(data) {
  const shop = await startShop({ data });
  const owner = createAdminClient({ apiUrl: shop.apiUrl });
  await owner.auth.login(shop.owner);
  return { ...shop, cookie: owner.cookie };
}

test('records what the demo shop, and an empty one, answer to each screen', async ({ page }) => {
  const removeBuild = await copyBuild();
  const shops = { demo: await openShop('demo'), empty: await openShop('empty') };
  const recordedAt = Date.now();
  const answers = {};

  async function ask(question, language) {
    const [, who, data, method, path, sent] = /^(\S+) (\S+) (\S+) (\S+) ?(.+)?$/.exec(question);
    const response = await fetch(shops[data].apiUrl + path, {
      method,
      body: sent,
      headers: {
        'accept-language': language,
        ...(sent && { 'content-type': 'application/json' }),
        ...(who === 'owner' && { cookie: shops[data].cookie }),
      },
    });
    const total = response.headers.get('x-total-count') ?? undefined;
    const body = await response.json();
    return { status: response.status, total, body: total ? body.slice(0, LONGEST_PAGE) : body };
  }

  async function record(question) {
    const answer = await ask(question, 'en');
    // Lists would make the file four times the size, for a name or two.
    const mayBeWorded = question.includes(' GET ') && !answer.total;
    for (const language of mayBeWorded ? LANGUAGES.slice(1) : []) {
      const worded = await ask(question, language);
      if (JSON.stringify(worded) !== JSON.stringify(answer))
        answers[`${language} ${question}`] = worded;
    }
    return (answers[question] = answer);
  }

  try {
    const asked = {};
    await page.exposeFunction('askDemo', async (question) => {
      const answer = await (asked[question] ??= record(question));
      return JSON.parse(JSON.stringify(answer).replace(/http:[^"]+\/media\/[^"]+/g, ''));
    });
    await page.route('**/answers.json', (route) =>
      route.fulfill({ json: { recordedAt, answers: {} } }),
    );
    await openStorybook(page);
    // A wide screen asks for more.
    const answered = SCREENS.filter(({ name }) => !/Loading|Failed/.test(name));
    for (const width of [360, 1440]) await play(page, answered, width);

    const lines = Object.keys(answers)
      .sort()
      .map((question) => `${JSON.stringify(question)}:${JSON.stringify(answers[question])}`);
    const text = `{"note":"${NOTE}","recordedAt":${recordedAt},"answers":{\n${lines.join(',\n')}\n}}\n`;
    await writeFile(join(ROOT, '.storybook/public/answers.json'), await withDemoAssets(text));
  } finally {
    await Promise.all(Object.values(shops).map((shop) => shop.close()));
    await removeBuild();
  }
});
