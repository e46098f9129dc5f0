export {
  aisleSchema,
  collectionChangesSchema,
  collectionSchema,
  newCollectionSchema,
  type Aisle,
  type Collection,
  type CollectionChanges,
  type CollectionRule,
  type NewCollection,
} from './schemas';
export {
  blankCollection,
  hasOwnTitle,
  listCollections,
  repick,
  stateOn,
  titleOf,
  writeCollection,
  type CollectionRecord,
} from './store';
