/** One file of dist/parts/. The parts that it imports are given by their place in the list. */
export type Part = [name: string, imports: number[], keys?: string];

/** What the build tells a classic script about itself. */
export interface Manifest {
  /** The folders of elements/core and elements/features that the script holds. */
  folders: string[];
  /** Differs between any two builds whose parts would not fit together. */
  version: string;
  /** The auto script itself comes first. */
  parts: Part[];
  /** What parts import from the auto script. */
  shared(): unknown[];
}
