export { LANGUAGES, STAFF_LANGUAGES } from './generated/languages';
export { ENGLISH, isLanguage, languageName, MADE_UP_LANGUAGE } from './languages';
export { placeholdersOf } from './template';
export {
  currentLanguage,
  findSpeakerBy,
  msg,
  say,
  t,
  together,
  type Catalogue,
  type Params,
  type Phrase,
  type Words,
} from './wording';
