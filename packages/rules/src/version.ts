/** Written by `npm run generate`, from the root's package.json. */
export const VERSION = '3.0.0';
