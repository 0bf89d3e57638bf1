export const SYSTEM_ID = "flex-edge";

/** The address of an icon, given as `tint/name`. The build draws each one that is named in a literal. */
export function art(icon: string): string {
  return `systems/${SYSTEM_ID}/art/${icon}.svg`;
}

type Application = foundry.applications.api.ApplicationV2.Configuration;

/** An application's `DEFAULT_OPTIONS`. Foundry merges them down the chain of classes. */
export interface WindowOptions extends Partial<Pick<Application, "tag" | "classes" | "actions">> {
  position?: Partial<Application["position"]>;
  window?: Partial<Application["window"]>;
  form?: Partial<NonNullable<Application["form"]>>;
}
