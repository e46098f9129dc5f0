export { markPicturesJob, PictureMarks } from './marks';
