export { MediaFolder } from './folder';
export { preparePicture, type Picture, type PictureHost } from './pictures';
export { toPublicUrl, toStoredUrl } from './urls';
export { videoFormat } from './videos';
