export { followPictures } from './follow-picture';
export { readColours } from './read';
export { coloursOfPictures, saveColours } from './store';
