// What the system adds to Foundry's types. Settings and hooks are declared beside the code that owns them.

/** The typings need only the names of subtypes: code narrows a document by its model, with `instanceof`. */
type Subtypes<Name extends string> = Record<Name, object>;

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SourceConfig {
    Actor: Subtypes<"character" | "opponent" | "vehicle" | "fudge">;
    Item: Subtypes<"skill" | "gear" | "ability" | "critical" | "fudgeSkill">;
  }
}

export {};
