declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: { registerMapping(mapping: object): void }) => void;
    }
  }
}

function mapped(...fields: string[]): Record<string, string> {
  return Object.fromEntries(fields.map((field) => [field, `system.${field}`]));
}

/** Shows Babele the text that a translation of the packs may replace. Its defaults are dnd5e's. */
export function registerBabele(): void {
  Hooks.once("babele.init", (babele) =>
    babele.registerMapping({
      Actor: mapped("description", "role", "species", "tactics"),
      Item: mapped("description", "when", "skill", "flavor", "effect"),
    }),
  );
}
