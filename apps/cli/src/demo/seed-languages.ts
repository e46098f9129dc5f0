import type { Seeding } from './seeding';
import { ANNOUNCEMENTS } from './settings';

const [IS_DEMO = ''] = ANNOUNCEMENTS;

/** Model-written. The rest of the demo shows how a text that is not translated stays as it is. */
const TRANSLATIONS = {
  [IS_DEMO]: {
    hi: 'यह डेमो दुकान है: न पैसे लगते हैं, न कुछ भेजा जाता है',
    ta: 'இது மாதிரிக் கடை: பணம் வாங்குவதில்லை, எதுவும் அனுப்புவதில்லை',
    te: 'ఇది డెమో షాప్: డబ్బు తీసుకోము, ఏదీ పంపము',
  },
  'Crimson Kanjivaram with Peacock Border': {
    hi: 'मोर बॉर्डर वाली गहरी लाल कांजीवरम',
    ta: 'மயில் கரையுடன் அரக்குச் சிவப்பு காஞ்சிபுரம்',
    te: 'నెమలి అంచుతో ముదురు ఎరుపు కంచి పట్టు',
  },
};

export async function seedLanguages({ admin }: Seeding): Promise<void> {
  await admin.settings.update({ languages: ['en', 'hi', 'ta', 'te'] });
  for (const [original, texts] of Object.entries(TRANSLATIONS))
    for (const [language, text] of Object.entries(texts))
      await admin.translations.save({ language, original, text });
}
