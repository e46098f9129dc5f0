export { DEFAULT_LOOK } from './defaults';
export { showLook, withPictures } from './present';
export {
  lookDraftSchema,
  lookSchema,
  ownPageSchema,
  pastLookSchema,
  shownLookSchema,
  versionSchema,
  type Look,
  type LookDraft,
} from './schemas';
export {
  cacheLook,
  discardDraft,
  listPastLooks,
  lockDraft,
  publishDraft,
  readDraft,
  readLook,
  replaceDraft,
} from './store';
