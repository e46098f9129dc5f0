import { script } from '../src/script.js';

// Every script begins by installing what is missing; this one has nothing more to do.
script(() => Promise.resolve());
