/** The videos that were started here, and so have no controls in the page. */
export const ownVideos = new WeakSet<HTMLVideoElement>();
