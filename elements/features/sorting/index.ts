// What a group's `sort` attribute needs.
import { register } from '../../../src/index.js';
import { SORT_CHILDREN } from '../../core/draws/index.js';
import { sortChildren } from './sorted-ops.js';

register({ services: [SORT_CHILDREN.providedBy(sortChildren)] });
