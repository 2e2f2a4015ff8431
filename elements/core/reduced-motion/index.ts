import { register } from '../../../src/extensions/registry.js';
import { PLAY_BUTTON } from '../../../src/page/reduced-motion.js';
import { PlayButton } from './play-button.js';

register({ services: [PLAY_BUTTON.providedBy((setPaused) => new PlayButton(setPaused))] });
