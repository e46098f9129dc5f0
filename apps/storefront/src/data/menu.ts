import type { MenuItem } from '@pallu/sdk';
import { useCategories } from './catalogue';
import { useLook } from './look';

const PLACE = /^\/(pages|collections|fabrics)\/([\w%-]+)$/;

/** Whether a link of the seller's still leads somewhere: collections end, and pages are removed. */
export function useIsLive(): (link: string) => boolean {
  const { pages } = useLook();
  const { data: aisles } = useCategories();
  return (link) => {
    const [, kind, wanted] = PLACE.exec(link.toLowerCase()) ?? [];
    if (!wanted || !aisles) return true;
    const names =
      kind === 'pages'
        ? pages.map(({ slug }) => slug)
        : aisles.flatMap(({ name, slug }) => [name, slug]);
    return names.some((name) => encodeURIComponent(name).toLowerCase() === wanted);
  };
}

export function useMenu(): MenuItem[] {
  const isLive = useIsLive();
  return useLook().menu.filter(({ link }) => isLive(link));
}
