// Help with a test that has been rolled: the button on its card, and what a click on it does.
import { nameOf, requireOwner, selectedActors, worldActors } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { lookOf } from "../../foundry/base/sight.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { announce, Follower } from "../../foundry/cards/redraw.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { choose } from "../../foundry/sheets/choose.ts";
import { type Fighter, findFighter, isFighter } from "../data/fighter.ts";
import { gainsFromHelp, hasAllCheckDice, helpOn, isStruck, withHelp } from "../rules/help.ts";
import { changeTest } from "./amend.ts";
import { HELP_GIVEN, type Helped, HELPERS, helpersFor, noteHelp, noteStruck, requireHelper } from "./helpers.ts";
import { TestCard } from "./test-card.ts";

let standing: Fighter[] | undefined;
const follower = new Follower(() => {
  standing = undefined;
  announce(HELPERS);
});

function findStanding(): Fighter[] {
  return worldActors(game.scenes.active)
    .filter(isFighter)
    .filter(({ isOwner, system }) => isOwner && !system.isOut);
}

/** A player's own actors who can act. Every card in the log asks, so the list is kept until it changes. */
function ownHelpers(): Fighter[] {
  if (standing) return standing;
  const read = (): string => String(findStanding().map(({ uuid }) => uuid));
  follower.dependOn([{ among: ["Actor", "Token"], read }]);
  return (standing = findStanding());
}

function helpedOn(card: TestCard): Helped | null {
  const roller = findFighter(card.actor);
  const victims = card.attack ? card.hitsOf("").map(({ target }) => target) : [];
  return roller && { roller, vehicle: card.vehicle.uuid, victims, message: card.id };
}

/** A player is offered Help if one of their own can give it. A GM could on nearly any card, so theirs is folded away. */
export function viewHelp(card: TestCard) {
  const test = gainsFromHelp(card) && !card.isApplied ? helpedOn(card) : null;
  if (!test || game.user.isGM) return { context: { mayNameHelper: test !== null }, dependsOn: [] };
  const mayHelp = !card.speakerSeenBy(game.user)?.unseen && helpersFor(test, ownHelpers()).length > 0;
  return { context: { mayHelp }, dependsOn: [HELPERS] };
}

const askToHelp = cardRequest("test.help", TestCard, { helper: "string" }, async (card, request, sender) => {
  const [given, test] = [findFighter(request.helper), helpedOn(card)];
  if (!given || !test) refuse("FLEXEDGE.Refusal.stale");
  requireOwner(given, sender);
  if (helpOn(card)) refuse("FLEXEDGE.Help.second", { name: helpOn(card.testSeenBy(sender))?.name ?? "" });
  const helper = requireHelper(given, test, sender);
  if (card.isApplied) refuse("FLEXEDGE.Refusal.applied");
  if (hasAllCheckDice(card)) refuse("FLEXEDGE.Help.full");
  await noteHelp(helper, test);
  await changeTest(card, {
    modifiers: withHelp(card, nameOf(helper, null)),
    helper: { actor: helper.uuid, ...lookOf(helper), added: true },
  });
});

/** Helps with the user's selected token, else their character, else the one that they pick. */
export async function giveHelp(card: TestCard): Promise<void> {
  const test = helpedOn(card) ?? refuse("FLEXEDGE.Refusal.stale");
  const able = game.user.isGM ? helpersFor(test) : helpersFor(test, ownHelpers());
  if (able.length === 0) refuse("FLEXEDGE.Help.nobody");
  const choices: unknown[][] = [selectedActors(), [game.user.character], game.user.isGM ? [] : able];
  const [obvious] =
    choices.map((some) => able.filter((one) => some.includes(one))).find(({ length }) => length === 1) ?? [];
  const helper = obvious ?? (await choose(t("FLEXEDGE.Help.choose"), actorRows(able)));
  if (helper) await askToHelp(card, { helper: helper.uuid });
}

export const strikeHelp = cardRequest(
  "test.strikeHelp",
  TestCard,
  { struck: "boolean" },
  async (card, { struck }, sender) => {
    requireGM(sender);
    const help = helpOn(card);
    if (!help || isStruck(help) === struck) refuse("FLEXEDGE.Refusal.stale");
    await changeTest(card, { modifiers: withHelp(card, help.name, struck) });
    await noteStruck(card.id, struck);
  },
);

export function registerHelp(): void {
  Hooks.on("updateCombat", (_combat, changes) => {
    if ("round" in changes || foundry.utils.getProperty(changes, HELP_GIVEN)) announce(HELPERS);
  });
  Hooks.on("deleteCombat", () => announce(HELPERS));
}
