// Creates a character of either game from a draft.
import { houseRules } from "../../flex-edge/data/settings.ts";
import { ItemFinder } from "../../flex-edge/guessing/item-finder.ts";
import type { KnownItems } from "../../flex-edge/statblocks/rules/actor.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { write } from "../../foundry/data/system-model.ts";
import { partyPlacements, placeTokens } from "../../foundry/interface/tokens.ts";
import { actorData } from "../statblocks/import.ts";
import { requireValidDraft } from "./creation-window.ts";
import { characterFromDraft, type Draft, type DraftProblem, draftProblems } from "./rules/draft.ts";

export const DRAFT_TYPES = ["character", "fudge"] as const;
export type DraftType = (typeof DRAFT_TYPES)[number];

export interface NewCharacter {
  actorId: string;
  actorType: DraftType;
  draft: Draft;
  /** The language of the packs that its author reads. */
  language: string;
}

/** A Roll for Fudge character needs only a name. */
export function problemsOf(actorType: DraftType, draft: Draft, known: KnownItems): DraftProblem[] {
  return draftProblems(draft, known).filter(({ field }) => actorType === "character" || field === "name");
}

/** Creates it, assigns it to a player and places it. Each step is skipped once done, so this is safe to repeat. */
export async function createCharacter(
  { actorId, actorType, draft, language }: NewCharacter,
  user: User.Implementation,
): Promise<Actor.Implementation> {
  const finder = new ItemFinder({ user, language });
  requireValidDraft(problemsOf(actorType, draft, finder.known));
  const { name } = draft;
  if (!game.actors.has(actorId)) {
    const { health } = houseRules();
    const data =
      actorType === "character"
        ? actorData({ ...characterFromDraft(draft, finder.known), health }, finder)
        : { name, type: actorType };
    const ownership = { [user.id ?? ""]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    await Actor.implementation.create({ ...data, _id: actorId, ownership }, { keepId: true });
  }
  const actor = game.actors.get(actorId) ?? refuse("FLEXEDGE.Refusal.notSaved", { name });
  if (!user.isGM && user.character !== actor) await write(user, { character: actorId });
  const scene = game.scenes.active;
  // A new world opens on Foundry's splash scene, where nobody wants a token.
  if (scene && scene.id !== "NUEDEFAULTSCENE0" && game.user.can("TOKEN_CREATE"))
    await placeTokens(scene, partyPlacements(scene, [actor]));
  return actor;
}
