/** A module that is written in HTML, and comes with a script. A page's own of the same name goes first. */
export interface ShippedModule {
  summary: string;
  /** Its parameters, by the names of their attributes. `label` says what one takes, as in "a colour". */
  attributes: Record<
    string,
    { doc: string; label?: string; default?: string; options?: readonly string[] }
  >;
  /** What would stand in its `<template>`. Close every tag, and quote every value. It has no `&…;` entities. */
  template: string;
}
