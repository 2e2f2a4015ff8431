import { register } from '../../../src/index.js';
// What the templates are made of, so that it all comes in one round trip.
import '../camera-2d/index.js';
import '../lines/index.js';
import '../modules/index.js';
import '../repeats/index.js';
import '../shapes/index.js';
import '../tables/index.js';
import '../text/index.js';
import '../transforms/index.js';
import '../values/index.js';
import { scaleAxis } from './scale-axis.js';
import { scaleLegend } from './scale-legend.js';

register({ modules: { 'scale-axis': scaleAxis, 'scale-legend': scaleLegend } });
