/** The window that shows a node now, which may be an iframe's or a popup's. Without one, the script's own. */
export const windowOf = ({ ownerDocument }: Node): Window => ownerDocument?.defaultView ?? window;
