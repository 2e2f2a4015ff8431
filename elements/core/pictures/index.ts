import { register } from '../../../src/extensions/registry.js';
import { pictureContents } from './picture-contents.js';

// Textures ask this loader for elements, and for any file whose type no other loader claims.
register({ loaders: { picture: { texels: pictureContents } } });
