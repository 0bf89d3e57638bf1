// Players may not create actors, so their drafts wait in chat for a GM.
import { ItemFinder } from "../../flex-edge/guessing/item-finder.ts";
import { t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, CardModel, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { group, listOf, oneOf, text, whole } from "../../foundry/data/fields.ts";
import { type Changes, withFields } from "../../foundry/data/system-model.ts";
import { openSheet } from "../../foundry/sheets/actor-sheet.ts";
import { createCharacter, DRAFT_TYPES, problemsOf } from "./characters.ts";
import { CREATION_WINDOWS } from "./creation-windows.ts";
import { characterFromDraft, isOverEquipped } from "./rules/draft.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    draft: DraftCard;
  }
}

const STATES = ["waiting", "accepted", "declined"] as const;

const draftCardFields = () => {
  const lists = { skills: listOf(text()), belongings: listOf(text()), corrections: listOf(text()) };
  const draft = group({ name: text(), role: text(), species: text(), best: whole(0), revises: text(), ...lists });
  return { actorType: oneOf(DRAFT_TYPES), draft, language: text(), state: oneOf(STATES) };
};

/** A new character that waits for a GM. Its player is the message's author, which cannot be forged. */
export class DraftCard extends withFields(CardModel, draftCardFields) {
  override get summary(): string {
    const line = t("FLEXEDGE.Draft.summary", { name: this.draft.name });
    return this.state === "waiting"
      ? line
      : `${line} · ${t(this.state === "accepted" ? "FLEXEDGE.Sight.accepted" : "FLEXEDGE.Sight.declined")}`;
  }

  /** The id that its character gets, so that accepting twice makes one. */
  get actorId(): string {
    return idFrom("draft", this.id);
  }

  /** The character, once the draft is accepted. */
  get actor(): Actor.Implementation | undefined {
    return game.actors.get(this.actorId);
  }

  /** Opens the new character's sheet for its player. */
  protected override _onUpdate(changed: Changes<Partial<DraftCard>>, options: never, userId: string): void {
    super._onUpdate(changed as never, options, userId);
    if (changed.system?.state === "accepted" && this.parent.author?.isSelf) void openSheet(this.actor);
  }
}

const answer = cardRequest("answerDraft", DraftCard, { accept: "boolean" }, async (card, { accept }, sender) => {
  requireGM(sender);
  const { name } = card.draft;
  if (card.state !== "waiting") refuse("FLEXEDGE.Draft.answered", { name });
  if (accept) await createCharacter(card, card.parent.author ?? refuse("FLEXEDGE.Draft.noPlayer", { name }));
  else if (card.actor) refuse("FLEXEDGE.Draft.begun", { name });
  await card.save({ state: accept ? "accepted" : "declined" });
});

export const DRAFT_HANDLER: CardHandler<DraftCard> = {
  view(card) {
    const { actorType, draft, state, actor } = card;
    const { author } = card.parent;
    const { known } = new ItemFinder({ user: author ?? undefined });
    const isInvalid = problemsOf(actorType, draft, known).length > 0;
    const sheet = actorType === "character" && !isInvalid ? characterFromDraft(draft, known) : null;
    return {
      template: template("tools/creation/draft-card"),
      context: {
        draft,
        state,
        isInvalid,
        sheet,
        overEquipped: sheet && isOverEquipped(sheet.gear),
        replaces: author?.character !== actor && author?.character?.name,
        mayOpen: actor?.isOwner,
        isAuthor: author?.isSelf,
        isGM: game.user.isGM,
      },
      dependsOn: [`Actor.${card.actorId}`, author?.uuid, state === "waiting" ? "Item" : null],
    };
  },
  waiting: ({ state }) => ({ questions: state === "waiting" ? [{ actor: null, asksUser: game.user.isGM }] : [] }),
  actions: {
    accept: (card) => answer(card, { accept: true }),
    decline: (card) => answer(card, { accept: false }),
    open: ({ actor }) => openSheet(actor),
    revise: ({ id, actorType, draft }) =>
      new CREATION_WINDOWS[actorType]({ ...structuredClone(draft), revises: draft.revises || id }).render({
        force: true,
      }),
  },
};
