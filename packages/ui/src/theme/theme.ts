import type { MantineColorsTuple, MantineThemeOverride } from '@mantine/core';
import { t } from '@pallu/messages';
import classes from './controls.module.css';

// prettier-ignore
const colors = {
  madder: ['#faf0f0', '#f2dcdd', '#e3b6ba', '#d28d94', '#bd6570', '#9e3f4c', '#7a1f2b', '#661823', '#52121b', '#3d0c13'],
  // Warm in place of Mantine's cool greys, which its components name directly.
  gray: ['#f7f2ea', '#f1eae0', '#e9e0d3', '#e2d8ca', '#b9ac9d', '#8c7f73', '#6b5e54', '#54483f', '#3e332c', '#2a211c'],
  indigo: ['#eef0f6', '#dbdfeb', '#b6bed4', '#8f9bbb', '#68779e', '#43517a', '#1f2a44', '#192238', '#131a2c', '#0d1220'],
  green: ['#eef4ee', '#dbe8dc', '#b7d0ba', '#90b596', '#6a9972', '#487a53', '#2f5d3a', '#274d30', '#1e3d26', '#162d1c'],
  red: ['#fcf0ee', '#f8dcd9', '#efb7b2', '#e38f88', '#d4665e', '#bf4139', '#a3261f', '#891f19', '#6e1813', '#54110e'],
} satisfies Record<string, MantineColorsTuple>;

const radius = 'var(--pallu-radius)';
const shadow = 'var(--pallu-overlay-shadow)';

function buildTheme(
  size: 'sm' | 'md',
  headings: MantineThemeOverride['headings'],
): MantineThemeOverride {
  const sized = { defaultProps: { size } };
  const overlay = {
    classNames: { title: classes.overlayTitle },
    defaultProps: {
      // The theme is made before the page has its language.
      get closeButtonProps() {
        return { 'aria-label': t('Close'), size: 44, iconSize: 22 };
      },
      overlayProps: { color: colors.gray[9], backgroundOpacity: 0.45 },
    },
  };
  return {
    colors,
    headings,
    primaryColor: 'madder',
    black: colors.gray[9],
    fontFamily: 'var(--pallu-font-text)',
    radius: { xs: radius, sm: radius, md: radius, lg: radius },
    shadows: { md: shadow, lg: shadow, xl: shadow },
    breakpoints: { xs: '40em', sm: '48em', md: '64em', lg: '75em', xl: '85em' },
    cursorType: 'pointer',
    respectReducedMotion: true,
    components: {
      Button: { ...sized, classNames: { root: classes.button } },
      Input: {
        ...sized,
        classNames: { wrapper: classes.inputWrapper, input: classes.input },
      },
      InputWrapper: {
        classNames: { label: classes.label, error: classes.hint, description: classes.hint },
      },
      TextInput: sized,
      PasswordInput: sized,
      Textarea: sized,
      NativeSelect: sized,
      Modal: overlay,
      Drawer: overlay,
    },
  };
}

export const THEMES = {
  shop: buildTheme('md', {
    fontFamily: 'var(--pallu-font-display)',
    fontWeight: '500',
    sizes: {
      h1: { fontSize: 'var(--pallu-text-title)', lineHeight: '1.1' },
      h2: { fontSize: 'var(--pallu-text-heading)', lineHeight: '1.15' },
      h3: { fontSize: 'var(--pallu-text-subheading)', lineHeight: '1.2' },
    },
  }),
  admin: buildTheme('sm', {
    fontFamily: 'var(--pallu-font-text)',
    fontWeight: '500',
    sizes: {
      h1: { fontSize: 'clamp(1.25rem, 1rem + 1vw, 1.75rem)', lineHeight: '1.25' },
      h2: { fontSize: '1.25rem', lineHeight: '1.3' },
      h3: { fontSize: '1.0625rem', lineHeight: '1.4' },
    },
  }),
};
