import { msg, type Phrase } from '@pallu/messages';
import { mix, readableOn } from './contrast';

export const THEME_NAMES = ['madder', 'khadi', 'gulal', 'midnight'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

interface Theme {
  title: string;
  character: Phrase;
  dark: boolean;
  colours: Record<
    | 'ground'
    | 'well'
    | 'hairline'
    | 'border'
    | 'muted'
    | 'ink'
    | 'accent'
    | 'ornament'
    | 'field'
    | 'footer'
    | 'onFooter',
    string
  >;
  /** Families that packages/ui declares, each with a fallback of the same measures. */
  fonts: Record<'text' | 'display', string>;
  radii: Record<'field' | 'button' | 'picture' | 'circle', string>;
  /** Of a section's heading. */
  tracking: string;
  /** The path of the divider's repeat, 18 by 16. */
  motif: string;
}

export const THEMES: Record<ThemeName, Theme> = {
  madder: {
    // eslint-disable-next-line pallu/words -- A name
    title: 'Madder',
    character: msg('Ivory and deep red, a fine serif, a temple border'),
    dark: false,
    colours: {
      ground: '#fbf8f3',
      well: '#f1eae0',
      hairline: '#e2d8ca',
      border: '#8c7f73',
      muted: '#6b5e54',
      ink: '#2a211c',
      accent: '#7a1f2b',
      ornament: '#a8823c',
      field: '#ffffff',
      footer: '#1f2a44',
      onFooter: '#fbf8f3',
    },
    fonts: { text: "Hind, 'Hind Fallback'", display: "'Cormorant Garamond', 'Cormorant Fallback'" },
    radii: { field: '2px', button: '2px', picture: '0', circle: '50%' },
    tracking: '0.07em',
    motif: 'M0 13h2v-3h2V7h2V4h2V0h2v4h2v3h2v3h2v3h2v3H0z',
  },
  khadi: {
    // eslint-disable-next-line pallu/words -- A name
    title: 'Khadi',
    character: msg('White and indigo, with many pieces close together'),
    dark: false,
    colours: {
      ground: '#fdfdfb',
      well: '#eef0ec',
      hairline: '#dcdfda',
      border: '#7b8287',
      muted: '#565e66',
      ink: '#171c22',
      accent: '#23407c',
      ornament: '#6f83a8',
      field: '#ffffff',
      footer: '#e3e7e2',
      onFooter: '#171c22',
    },
    fonts: {
      text: "'Work Sans', 'Work Sans Fallback'",
      display: "'Work Sans Display', 'Work Sans Display Fallback'",
    },
    radii: { field: '0', button: '0', picture: '0', circle: '0' },
    tracking: '0.14em',
    motif: 'M0 13h2V2h2v11h4V5h2v8h4V2h2v11h2v3H0z',
  },
  gulal: {
    // eslint-disable-next-line pallu/words -- A name
    title: 'Gulal',
    character: msg('Blush and rani pink, with round boxes and arches'),
    dark: false,
    colours: {
      ground: '#fff7f5',
      well: '#fbe8e6',
      hairline: '#f2d5d3',
      border: '#a07880',
      muted: '#75525c',
      ink: '#38182a',
      accent: '#b3155c',
      ornament: '#d9822b',
      field: '#ffffff',
      footer: '#571339',
      onFooter: '#fff7f5',
    },
    fonts: {
      text: "'Nunito Sans', 'Nunito Sans Fallback'",
      display: "Fraunces, 'Fraunces Fallback'",
    },
    radii: { field: '12px', button: '24px', picture: '16px', circle: '50% 50% 14px 14px' },
    tracking: '0.02em',
    motif: 'M0 14a9 9 0 0 1 18 0v2H0z',
  },
  midnight: {
    // eslint-disable-next-line pallu/words -- A name
    title: 'Midnight',
    character: msg('Night green and zari gold, with a few large pieces in frames'),
    dark: true,
    colours: {
      ground: '#101a19',
      well: '#1b2927',
      hairline: '#2d3e3b',
      border: '#7d908b',
      muted: '#adbbb5',
      ink: '#f4eee0',
      accent: '#dcb86a',
      ornament: '#a8894a',
      field: '#0b1312',
      footer: '#1b2927',
      onFooter: '#f4eee0',
    },
    fonts: { text: "Jost, 'Jost Fallback'", display: "Marcellus, 'Marcellus Fallback'" },
    radii: { field: '4px', button: '4px', picture: '4px', circle: '50% 6px' },
    tracking: '0.1em',
    motif: 'M9 0l5 6-5 6-5-6zM0 14h18v2H0z',
  },
};

/** The seller's own colour, or else the theme's, in a shade that can be read in that theme. */
export function accentOf(name: ThemeName, picked: string): string {
  const { accent, well } = THEMES[name].colours;
  return readableOn(well, picked || accent);
}

/** The same colour for white paper: mail and invoices. */
export function paperAccentOf(name: ThemeName, picked: string): string {
  return readableOn('#ffffff', picked || THEMES[name].colours.accent);
}

/** What a theme sets on the page's root. packages/ui's tokens.css has the default theme's. */
export function themeStyles(
  name: ThemeName,
  picked = '',
  logoPatch = false,
): Record<string, string> {
  const { dark, colours, fonts, radii, tracking, motif } = THEMES[name];
  const { ground, well, footer, onFooter } = colours;
  const accent = accentOf(name, picked);
  const tone = (light: string, onDark: string): string => readableOn(well, dark ? onDark : light);
  const error = tone('#a3261f', '#ff9d92');
  return {
    'color-scheme': dark ? 'dark' : 'light',
    '--pallu-theme': name,
    '--pallu-ground': ground,
    '--pallu-well': well,
    '--pallu-hairline': colours.hairline,
    '--pallu-field': colours.field,
    '--pallu-field-border': colours.border,
    '--pallu-muted': colours.muted,
    '--pallu-ink': colours.ink,
    '--pallu-accent': accent,
    '--pallu-accent-hover': mix(accent, dark ? '#ffffff' : '#000000', 0.16),
    '--pallu-ornament': colours.ornament,
    '--pallu-info': tone('#1f2a44', '#aebfec'),
    '--pallu-good': tone('#2f5d3a', '#93cfa1'),
    '--pallu-warning': tone('#7a5208', '#efc16b'),
    '--pallu-error': error,
    '--pallu-logo-patch': dark && logoPatch ? colours.ink : 'transparent',
    '--pallu-footer': footer,
    '--pallu-on-footer': onFooter,
    // Hind has the rupee sign, Devanagari and Tamil.
    /* eslint-disable pallu/words -- CSS */
    '--pallu-font-text': `${fonts.text}, Hind, sans-serif`,
    '--pallu-font-display': `${fonts.display}, Hind, serif`,
    /* eslint-enable pallu/words */
    '--pallu-radius': radii.field,
    '--pallu-radius-button': radii.button,
    '--pallu-radius-picture': radii.picture,
    '--pallu-radius-circle': radii.circle,
    '--pallu-tracking': tracking,
    '--pallu-motif': `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='18' height='16'%3E%3Cpath d='${motif}'/%3E%3C/svg%3E")`,
  };
}
