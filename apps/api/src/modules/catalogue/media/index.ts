export { MediaFolder } from './folder';
export { isWhole, mediaNamesIn, ORIGINAL_NAME } from './names';
export { preparePicture, type Picture, type PictureHost } from './pictures';
export { toPublicUrl, toStoredUrl } from './urls';
export { videoFormat } from './videos';
