export { MediaFolder } from './folder';
export { preparePicture, type PictureHost } from './pictures';
export { toPublicUrl, toStoredUrl } from './urls';
