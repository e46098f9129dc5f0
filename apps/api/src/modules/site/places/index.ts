export {
  addressShape,
  checkAddress,
  destinationSchema,
  readPhone,
  type Destination,
} from './addresses';
export { addressFormatOf, addressFormatSchema, countrySchema } from './countries';
export { addressSchema, personNameSchema, shownAddressSchema, type Address } from './schemas';
export { pastedAddressSchema, splitAddress } from './pasted-address';
export { placeOf } from './pincodes';
