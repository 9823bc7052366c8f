/** How the mixer's frames relate to the caller's time: by a device's progress, or by plain arithmetic offline. */
export interface Timeline {
  /** The frame at which something due at this time is heard. */
  frameAt(ms: number): number;
  /** The frame itself if it can still be heard, or else the soonest that can. */
  reachable(frame: number): number;
  /** The mix from this frame on is no longer what it was. */
  changed(frame: number): void;
}
