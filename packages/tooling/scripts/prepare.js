import { relative } from 'node:path';
import { build } from '../src/build.js';
import { script } from '../src/script.js';
import { ROOT } from '../src/workspace.js';

// npm runs this when it packs Pallu or installs it from git, which need the build, and also after
// every install in the checkout, which does not.
const isInCheckout = !relative(ROOT, process.env.INIT_CWD ?? ROOT).startsWith('..');
if (!isInCheckout || process.env.npm_command === 'pack') script(() => build());
