export { PAPERS, Typesetter, type Paper, type Style } from './typesetter';
