/** The tags that are built on the core, in the order of the reference. */
export const builtTags = [] as const;
