export { toWebp, writeVideo } from './encode';
export { photograph, type Shot } from './render/photograph';
export { bannerShot, categoryShot, productShot, promoShot } from './shots';
