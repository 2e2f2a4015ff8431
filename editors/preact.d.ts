// Makes the tags known to Preact's JSX: import type {} from 'shader-elements/preact';
import type { HTMLAttributes } from 'preact';
import type { ElementOf, TagProps } from './jsx.js';

type Props<Own, Element extends HTMLElement> = Own &
  Omit<HTMLAttributes<Element>, keyof Own>;
type Tags = { [Tag in keyof TagProps]: Props<TagProps[Tag], ElementOf<Tag>> };

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
