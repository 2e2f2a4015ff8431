// Lets what passes have drawn outlast a change of context. It has no tags of its own.
import { register } from '../../../src/extensions/registry.js';
import { parking } from '../../../src/scene/parking.js';
import { ParkedHistory } from './parked-history.js';

register({ services: [parking.providedBy((renderer) => new ParkedHistory(renderer))] });
