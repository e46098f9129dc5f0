export { Caller, ok } from './caller';
export { ON_POSTGRES } from './database';
export { OWNER, startTestShop, useShop } from './shop';
