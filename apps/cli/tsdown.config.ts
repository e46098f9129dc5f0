import { defineConfig } from 'tsdown';
import own from './package.json' with { type: 'json' };
import root from '../../package.json' with { type: 'json' };

export default defineConfig({
  entry: 'src/main.ts',
  // The bundle finds each beside itself, as its source does. They import only the root's dependencies.
  copy: [{ from: '../api/src/**/*.worker.js', flatten: true }],
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: false,
  shims: true,
  // The root's dependencies are what an installed copy gets, so all else must be inside.
  deps: {
    neverBundle: Object.keys(root.dependencies),
    alwaysBundle: (id) => Object.keys(own.dependencies).some((name) => id.startsWith(name)),
    onlyBundle: false,
  },
  inputOptions: { resolve: { conditionNames: ['@pallu/source', 'node', 'default'] } },
  // A process keeps its source in memory. Names stay, for stack traces.
  minify: { compress: true, mangle: false },
  report: false,
});
