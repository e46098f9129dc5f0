export { fixedPageCalled, readOldLink, type OldLink } from './old-links';
export { sourceOf, splitLink } from './paths';
export {
  findTarget,
  forgetMissedLink,
  listMissedLinks,
  listRedirects,
  lockRedirects,
  MAX_HOPS,
  missedLinkSchema,
  noteMissedLink,
  readTarget,
  redirectSchema,
  refuseLoop,
  setRedirect,
  tidyRedirect,
  type Redirect,
} from './store';
