export { writeWhole } from './files';
export { MediaFolder } from './folder';
export {
  isWhole,
  mediaNamesIn,
  MENTION,
  ORIGINAL_NAME,
  PRIVATE_SUFFIX,
  stemIn,
  stemOf,
  versionNames,
} from './names';
export {
  preparePicture,
  readPixels,
  resizePicture,
  type Picture,
  type PictureHost,
} from './pictures';
export { toPublicUrl, toStoredUrl } from './urls';
export { videoFormat } from './videos';
export { erasePicturesJob, isNotedUnused, noteUnused, noteUsed } from './unused';
export { makeVersionsJob } from './versions';
