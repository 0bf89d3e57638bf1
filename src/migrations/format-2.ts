// From format 2 to format 3.

/** Changes an Item's `system` in place. It may be of any format, or only the part that an update writes. */
export function itemFrom2(_type: string, system: Record<string, unknown>): void {
  delete system.lastCard;
}
