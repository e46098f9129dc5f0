import { isPageShown, themeStyles } from '@pallu/rules';
import type { Look, ShownLook } from './schemas';

/** The same look with each picture's URL converted, for storing or for sending. */
export function withPictures(look: Look, convert: (url: string) => string): Look {
  return {
    ...look,
    logo: look.logo && convert(look.logo),
    sections: look.sections.map((section) =>
      section.type === 'story' ? { ...section, image: convert(section.image) } : section,
    ),
    pages: look.pages.map((page) => ({
      ...page,
      blocks: page.blocks.map((block) => ({ ...block, url: convert(block.url) })),
    })),
  };
}

/** What every page needs, without what the seller has hidden. */
export function showLook({
  theme,
  accent,
  logo: _logo,
  logoPatch,
  sections,
  pages,
  ...rest
}: Look): ShownLook {
  return {
    ...rest,
    styles: themeStyles(theme, accent, logoPatch),
    sections: sections.filter(({ hidden }) => !hidden),
    pages: pages.filter(isPageShown).map(({ slug, title }) => ({ slug, title })),
  };
}
