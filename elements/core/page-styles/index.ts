import { register } from '../../../src/extensions/registry.js';
import { hostOf } from '../../../src/page/element-nodes.js';
import { PAGE_STYLES } from '../../../src/scene/style-reads.js';
import { PageStyles } from './page-styles.js';

register({
  controllers: { 'page-styles': ({ element }) => new PageStyles(element) },
  services: [
    PAGE_STYLES.providedBy((scene) => hostOf(scene).controller<PageStyles>('page-styles')),
  ],
});
