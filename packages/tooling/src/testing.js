export { findBrowser } from './browser.js';
export { contentHash } from './files.js';
export { freeOrigins, launchPallu } from './launch.js';
export { withLock } from './lock.js';
export { freePorts } from './ports.js';
export { findPostgres, startCluster } from './postgres.js';
export { scratchFolder } from './scratch.js';
export { ROOT } from './workspace.js';
export { findS3Server, startS3Server } from './s3.js';
