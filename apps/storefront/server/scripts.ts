import { tag } from './markup';

/** The longest that the scripts give way to the first picture. */
const HEAD_START = 600;

/**
 * Asks for the scripts once the first picture is on screen. On a slow connection the two would
 * share the line, and the shopper would wait for both before seeing anything.
 */
export function scriptsAfterPicture(scripts: string[], nonce: string): string {
  const loader = `{
    const load = () => ${JSON.stringify(scripts)}.forEach((script) => import(script));
    const picture = document.querySelector('#root img');
    setTimeout(load, picture ? ${HEAD_START} : 0);
    new PerformanceObserver((painted) => {
      if (painted.getEntries().some(({ element }) => element?.tagName === 'IMG')) load();
    }).observe({ type: 'largest-contentful-paint', buffered: true });
  }`;
  return `${tag('script', { nonce })}${loader.replace(/\s+/g, ' ')}</script>`;
}
