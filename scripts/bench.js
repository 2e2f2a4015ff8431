// npm run bench: see bench/runner/main.js for the options.
import { ensureBuild, ensurePackages } from './lib/install.js';

ensureBuild();
ensurePackages('bench');
await import('../bench/runner/main.js');
