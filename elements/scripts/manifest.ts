/** What the build tells a classic script about itself. */
export interface Manifest {
  /** The folders of elements/core and elements/features that the script holds. */
  folders: string[];
  /** Differs between any two builds whose parts would not fit together. */
  version: string;
  /**
   * The files of dist/parts/, between commas. Each is its name, the places in this list of those that
   * it imports, and its keys. `paths 0 tag:a b service:` has `tag:a`, `tag:b` and `service:paths`.
   */
  parts: string;
  /** What parts import from the auto script. */
  shared(): unknown[];
}
