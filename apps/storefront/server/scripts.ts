import { AWAKE_EVENT } from '../src/data/first-data';
import { tag } from './markup';

/** The longest that the scripts give way to the first picture. */
const HEAD_START = 1200;

function inline(code: string, nonce: string): string {
  return `${tag('script', { nonce })}{${code.replace(/\s+/g, ' ')}}</script>`;
}

/**
 * Asks for the scripts once the first picture is on screen, or a finger is. On a slow connection the
 * two would share the line, and the shopper would wait for both before seeing the cloth. The other
 * pictures wait for the scripts in turn, or until she scrolls.
 */
export function scriptsAfterPicture(
  scripts: string[],
  catalogues: string[],
  nonce: string,
): string {
  return inline(
    `const showRest = () => delete document.documentElement.dataset.holding;
    addEventListener('scroll', showRest, { once: true });
    const load = () => {
      for (const url of catalogues.splice(0)) fetch(url).then((response) => response.blob());
      Promise.allSettled(${JSON.stringify(scripts)}.map((script) => import(script))).then(showRest);
    };
    const catalogues = ${JSON.stringify(catalogues)};
    const picture = document.querySelector('#root img[fetchpriority=high]');
    setTimeout(load, picture && !picture.complete ? ${HEAD_START} : 0);
    for (const type of ['load', 'error']) picture?.addEventListener(type, () => requestAnimationFrame(() => setTimeout(load)));
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, load, { once: true });`,
    nonce,
  );
}

/**
 * Notes what is tapped and typed before the app runs, and plays it to the app in order. A second tap
 * on a waiting button is impatience, and counts for nothing, unless it is one such as +. A link works at once unless a tap waits.
 * A field is first given another value, since React ignores an event that changes nothing.
 */
export function keepEarlyTaps(nonce: string): string {
  return inline(
    `const page = document.documentElement;
    const early = new Map();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    page.dataset.waking = page.dataset.holding = '';

    addEventListener('click', (event) => {
      const control = event.target.closest(page.querySelector('[data-waiting]') ? 'button, a' : 'button');
      if (!control) return;
      event.preventDefault();
      event.stopPropagation();
      control.dataset.waiting = '';
      early.set(control.dataset.repeats ? { dataset: control.dataset } : control, () => control.click());
    }, options);

    addEventListener('input', ({ target: field }) => {
      const { type, value, checked } = field;
      early.delete(field);
      early.set(field, () => {
        if (type === 'radio' || type === 'checkbox') {
          field.checked = !checked;
          return field.click();
        }
        field.value = value + ' ';
        Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), 'value').set.call(field, value);
        field.dispatchEvent(new Event(field.options ? 'change' : 'input', { bubbles: true }));
        if (field !== document.activeElement) setTimeout(() => field.dispatchEvent(new Event('focusout', { bubbles: true })));
      });
    }, options);

    addEventListener('${AWAKE_EVENT}', async () => {
      listening.abort();
      for (const [control, play] of early) {
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        delete control.dataset.waiting;
        play();
      }
      delete page.dataset.waking;
    }, options);`,
    nonce,
  );
}
