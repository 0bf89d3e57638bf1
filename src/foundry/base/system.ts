export const SYSTEM_ID = "flex-edge";

/** The address of an icon, given as `tint/name`. The build draws each one that is named in a literal. */
export function art(icon: string): string {
  return `systems/${SYSTEM_ID}/art/${icon}.svg`;
}
