export { lockLot, readPhotos } from './drafts';
export { fixLot, openLotJob, productIdsOf, productsOf, setOpening } from './publishing';
