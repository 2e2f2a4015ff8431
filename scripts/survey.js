// npm run survey: see bench/survey/main.js for the options.
import { ensureBuild } from './lib/install.js';

ensureBuild();
await import('../bench/survey/main.js');
