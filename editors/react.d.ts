// Makes the tags known to React 19's JSX: import type {} from 'shader-elements/react';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementOf, TagProps } from './jsx.js';

type Props<Own, Element extends HTMLElement> = Own &
  Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Own>;
type Tags = { [Tag in keyof TagProps]: Props<TagProps[Tag], ElementOf<Tag>> };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
