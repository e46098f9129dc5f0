export { findBrowser } from './browser.js';
export { contentHash } from './files.js';
export { freeAddresses, launchPallu } from './launch.js';
export { withLock } from './lock.js';
export { scratchFolder } from './scratch.js';
export { ROOT } from './workspace.js';
