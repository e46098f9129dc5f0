import { build } from '../src/build.js';
import { script } from '../src/script.js';

script(build);
