import { LANGUAGES } from '@pallu/messages';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { LanguageLinks } from './LanguageLinks';

const meta = {
  title: 'Components/Navigation/LanguageLinks',
  component: LanguageLinks,
  args: { label: 'Language', languages: LANGUAGES, current: 'ta', hrefOf: (code) => `#${code}` },
} satisfies Meta<typeof LanguageLinks>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
