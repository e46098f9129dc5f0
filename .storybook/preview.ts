import '@mantine/core/styles.layer.css';
import '@mantine/dropzone/styles.layer.css';
import { languageName, LANGUAGES } from '@pallu/messages';
import { speak } from '@pallu/messages/browser';
import { THEME_NAMES, THEMES } from '@pallu/rules';
import type { Preview } from '@storybook/react-vite';
import { addFlatArgs, plainControls } from './controls';
import { DocsPage, WithLook } from './look';

const ACCENTS = {
  '': 'The theme’s accent',
  '#0f6b6b': 'Peacock',
  '#c2185b': 'Rani pink',
  '#e0a100': 'Turmeric',
  '#4a2c7a': 'Jamun',
};

const width = (name: string, pixels: number): object => ({
  name: `${name}, ${pixels} px`,
  styles: { width: `${pixels}px`, height: '100%' },
});

export default {
  tags: ['autodocs'],
  parameters: {
    a11y: {
      test: 'error',
      options: { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] },
    },
    docs: { container: DocsPage },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Foundations',
          'Shop screens',
          'Components',
          [
            'Products',
            ['When to use'],
            'Forms',
            ['When to use'],
            'Orders',
            ['When to use'],
            'Navigation',
            ['When to use'],
            'Feedback',
            ['When to use'],
            'Content',
            ['When to use'],
          ],
          'Back office screens',
          'Back office kit',
          ['When to use', 'Pages', 'Lists'],
        ],
      },
    },
    viewport: {
      options: {
        phone: width('Phone', 360),
        tablet: width('Tablet', 768),
        desktop: width('Desktop', 1440),
      },
    },
  },
  globalTypes: {
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: THEME_NAMES.map((value) => ({ value, title: THEMES[value].title })),
      },
    },
    accent: {
      description: 'Accent',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: Object.entries(ACCENTS).map(([value, title]) => ({ value, title })),
      },
    },
    language: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: LANGUAGES.map((value) => ({ value, title: languageName(value) })),
      },
    },
  },
  initialGlobals: { theme: 'madder', accent: '', language: 'en' },
  argsEnhancers: [addFlatArgs],
  argTypesEnhancers: [plainControls],
  loaders: [({ globals }) => speak(globals.language as string)],
  decorators: [WithLook],
} satisfies Preview;
