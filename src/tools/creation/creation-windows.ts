import { ItemFinder } from "../../flex-edge/guessing/item-finder.ts";
import { userLanguage } from "../../foundry/base/packs.ts";
import { inform } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { gmIds } from "../../foundry/base/visibility.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { openSheet } from "../../foundry/sheets/actor-sheet.ts";
import { mayCreateActors } from "../statblocks/import.ts";
import { createCharacter, type DraftType, problemsOf } from "./characters.ts";
import { CreationWindow } from "./creation-window.ts";
import type { DraftCard } from "./draft-card.ts";
import type { Draft, DraftProblem } from "./rules/draft.ts";

/** This user's other revisions of the same declined draft, if they still wait. The newest replaces them. */
function olderRevisions({ revises }: Draft, newest: string): ChatMessage.Implementation[] {
  return game.messages.filter(({ id, type, author, system }) => {
    if (!revises || id === newest || (type as string) !== "draft" || !author?.isSelf) return false;
    const card = system as DraftCard;
    return card.draft.revises === revises && card.state === "waiting" && !card.actor;
  });
}

/** Creates the character if the user may, and otherwise whispers the draft to the GMs. */
class CharacterWindow extends CreationWindow {
  protected readonly actorType: DraftType = "character";
  /** The id for the actor or the card, so that a retry after a failure cannot make a second one. */
  readonly #id = foundry.utils.randomID();

  protected override get problems(): DraftProblem[] {
    return problemsOf(this.actorType, this.draft, new ItemFinder().known);
  }

  protected override async finish(): Promise<void> {
    const { actorType, draft } = this;
    const [id, language] = [this.#id, userLanguage()];
    if (mayCreateActors())
      return openSheet(await createCharacter({ actorId: id, actorType, draft, language }, game.user));
    await postCard({ type: "draft", system: { actorType, draft, language }, audience: gmIds(), id });
    for (const older of olderRevisions(draft, id)) await older.delete();
    inform("FLEXEDGE.Draft.sent", { name: draft.name });
  }
}

/** The same window for Roll for Fudge, which asks only for a name. */
class FudgeCharacterWindow extends CharacterWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Creation.make.fudge" },
    position: { width: 420 },
  };

  static override PARTS = { window: { template: template("tools/creation/fudge-creation") } };

  protected override readonly actorType = "fudge";
}

export const CREATION_WINDOWS = { character: CharacterWindow, fudge: FudgeCharacterWindow };
