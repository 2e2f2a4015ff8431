/**
 * One file of dist/parts/: its name and the keys that it holds, between spaces, and then the places
 * in the list of the parts that it imports.
 */
type ListedPart = [words: string, ...imports: number[]];

/** What the build tells a classic script about itself. */
export interface Manifest {
  /** The folders of elements/core and elements/features that the script holds. */
  folders: string[];
  /** Differs between any two builds whose parts would not fit together. */
  version: string;
  parts: ListedPart[];
  /** What parts import from the auto script. */
  shared(): unknown[];
}
