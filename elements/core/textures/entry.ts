// `shader-elements/textures`: the tags, with the readers of the files that they take.
import './index.js';
import '../pictures/index.js';
import '../ktx2/index.js';
