import { type ThemeName, themeStyles } from '@pallu/rules';
import { ThemeProvider, ThemeStyles } from '@pallu/ui';
import officeSheet from '@pallu/ui/office.css?inline';
import shopSheet from '@pallu/ui/shop.css?inline';
import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import type { Decorator } from '@storybook/react-vite';
import { Fragment, type PropsWithChildren, type ReactElement, useInsertionEffect } from 'react';
import type { Globals } from 'storybook/internal/types';
import { create } from 'storybook/theming';
import { nested } from './controls';

/** Each app's sheet styles the whole page, so only one is there at a time. */
const sheet = document.head.appendChild(document.createElement('style'));

/** The back office has one look, whatever the shop's theme is. */
function useLook(title: string, { theme, accent }: Globals): Record<string, string> | undefined {
  const inOffice = title.startsWith('Back office');
  useInsertionEffect(() => {
    sheet.textContent = inOffice ? officeSheet : shopSheet;
  }, [inOffice]);
  return inOffice ? undefined : themeStyles(theme as ThemeName, accent as string);
}

export const WithLook: Decorator = (Story, { args, globals, parameters, title }) => {
  const styles = useLook(title, globals);
  const story = <Story args={nested(args)} />;
  return (
    <Fragment key={globals.language as string}>
      {parameters.hasOwnProviders ? (
        story
      ) : (
        <ThemeProvider variant={styles ? 'shop' : 'admin'}>{story}</ThemeProvider>
      )}
      {/* Last, so that it outweighs the theme that a screen's shop has. */}
      {styles && <ThemeStyles styles={styles} />}
    </Fragment>
  );
};

/** Storybook's own page takes the theme's colours, since the stories on it do. */
export function DocsPage({
  context,
  children,
}: PropsWithChildren<DocsContainerProps>): ReactElement {
  const { store } = context as unknown as { store: { userGlobals: { get: () => Globals } } };
  const own = useLook(context.componentStories()[0]?.title ?? '', store.userGlobals.get());
  const styles = own ?? themeStyles('madder');
  const theme = create({
    base: styles['color-scheme'] === 'dark' ? 'dark' : 'light',
    appContentBg: styles['--pallu-ground'],
    appPreviewBg: styles['--pallu-ground'],
    barBg: styles['--pallu-well'],
    textColor: styles['--pallu-ink'],
    textMutedColor: styles['--pallu-muted'],
    colorSecondary: styles['--pallu-accent'],
  });
  return (
    <DocsContainer context={context} theme={theme}>
      {children}
      {own && <ThemeStyles styles={own} />}
    </DocsContainer>
  );
}
