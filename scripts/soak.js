// npm run soak: see bench/soak/main.js for the options.
import { ensureBuild } from './lib/install.js';

ensureBuild();
await import('../bench/soak/main.js');
