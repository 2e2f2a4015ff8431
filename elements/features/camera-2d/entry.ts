// `shader-elements/camera-2d`: the tag, with its `controls` attribute.
import './index.js';
import '../camera-controls/index.js';
