// `shader-elements/lecture-aids`: the modules, with all the tags that they may come to need.
import './index.js';
import '../text/index.js';
