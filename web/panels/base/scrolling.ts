/**
 * The scroll position nearest to `position` at which a stretch is visible, or at least its start. It lets one box be
 * scrolled, where `scrollIntoView` would also move the page around it.
 */
export const nearestScroll = (position: number, start: number, length: number, visible: number): number =>
  Math.min(Math.max(position, start + length - visible), start);
