// What every page needs: the canvas, and the tags that draw a triangle.
import './core/programs/index.js';
import './core/buffers/index.js';
import './core/draws/index.js';

export * from './canvas/index.js';
