import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { violationsOn } from './axe';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Runs in the page. Colours are misjudged in the middle of a fade. */
async function finishFades(): Promise<void> {
  const passing = document
    .getAnimations()
    .filter(
      ({ effect, playState }) =>
        playState === 'running' && Number(effect?.getComputedTiming().endTime) <= 1000,
    );
  await Promise.allSettled(passing.map(({ finished }) => finished));
}

/** Runs in the page. A bar or an overlay may cover a control, since she can scroll it clear or close that. */
function coveredControls(): string[] {
  const floats = (element: Element | null, control: Element): boolean =>
    element !== null &&
    !element.contains(control) &&
    (element.matches('[role=listbox], [role=menu], [role=dialog]') ||
      ['fixed', 'sticky'].includes(getComputedStyle(element).position) ||
      floats(element.parentElement, control));
  return [...document.querySelectorAll('a[href], button:enabled, summary')].flatMap((control) => {
    const [{ x = 0, y = 0, width = 0, height = 0 } = {}] = control.getClientRects();
    const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
    const [top = control] = stack;
    const isCovered =
      width > 1 && stack.includes(control) && !control.contains(top) && !floats(top, control);
    return isCovered
      ? `${control.outerHTML.slice(0, 200)} is under ${top.outerHTML.slice(0, 200)}`
      : [];
  });
}

let shots = 0;

async function keepScreenshot(page: Page, folder: string): Promise<void> {
  const { project, title } = test.info();
  const name = `${project.name}-${title.slice(0, 24).replace(/\W+/g, '-')}-${++shots}.png`;
  await page.screenshot({ path: join(folder, name) });
}

/** Checks what is on screen now: no WCAG 2.2 AA violation that axe can find, no sideways scroll, and no control under another part. */
export async function expectSoundPage(page: Page): Promise<void> {
  await page.evaluate(finishFades);
  if (process.env.SCREENSHOT_DIR) await keepScreenshot(page, process.env.SCREENSHOT_DIR);

  // Against the device's width, since a phone widens its window to fit a page that overflows.
  const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(pageWidth, `${page.url()} scrolls sideways`).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );

  expect(
    await page.evaluate(coveredControls),
    `${page.url()} has controls that a tap misses`,
  ).toEqual([]);

  if ((await violationsOn(page, WCAG_22_AA)).length === 0) return;
  // A fade may have begun meanwhile, as when an answer enables a button.
  await page.evaluate(finishFades);
  expect(
    await violationsOn(page, WCAG_22_AA),
    `${page.url()} has accessibility violations`,
  ).toEqual([]);
}
