import '../tables/index.js';
import '../values/index.js';
import './index.js';
