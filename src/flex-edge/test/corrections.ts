// The buttons that correct a test or a volley: which this user is shown, and what a click on each asks for.
import {
  actorsInSight,
  currentCombat,
  selectedActors,
  targetedActors,
  worldActors,
} from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import type { CardAction } from "../../foundry/cards/card-model.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { choose } from "../../foundry/sheets/tool-window.ts";
import { type Fighter, findFighter, isFighter } from "../data/fighter.ts";
import { isOpponent } from "../data/opponent.ts";
import { SITUATIONS } from "../rules/pool.ts";
import { gainsFromHelp } from "../rules/test.ts";
import { amend, forgottenGear, helpedOn, mayAmend } from "./amend.ts";
import { HELPERS, helpersFor, ownHelpers } from "./help.ts";
import { SITUATION_ICONS } from "./odds.ts";
import { nextTestOf, type RollCard, type RolledTest } from "./roll-card.ts";
import { TestCard } from "./test-card.ts";
import type { VolleyCard } from "./volley-card.ts";

/** Those of this user's actors who could help with a rolled test. A GM may name anyone. */
function helpersOn(card: RollCard, source: string): Fighter[] {
  const helped = helpedOn(card, source);
  if (!helped) return [];
  return game.user.isGM
    ? helpersFor(helped)
    : helpersFor(helped, ownHelpers()).filter(({ system }) => !system.isDoneWith(card));
}

/** The context of the `additions` partial: forgotten gear and help for one test. */
export function viewAdditions(card: RollCard, source: string, test: RolledTest) {
  const forgotten = test.spareGear.length > 0 && mayAmend(card, "addGear", source);
  const needsHelp = gainsFromHelp(test) && mayAmend(card, "help", source);
  const { isGM } = game.user;
  const isAsked = needsHelp && !isGM;
  const context = {
    source,
    forgotten: (forgotten ? forgottenGear(card, test) : []).map(({ id, name, system: { edge, note } }) => {
      return { id, name, edge, label: `${t("FLEXEDGE.Card.addGear", { name, count: edge })} ${note}`.trim() };
    }),
    // A player is offered Help if one of their own can give it. A GM could on nearly any card, so theirs is folded away.
    mayHelp: isAsked && helpersOn(card, source).length > 0,
    mayNameHelper: needsHelp && isGM,
  };
  const canClose = !isGM && (context.mayHelp || card.mayCorrect(source, game.user));
  const dependsOn = [
    test.helper.token,
    ...(forgotten ? [findFighter(card.aboard || test.actor)] : []),
    ...(isAsked ? [HELPERS] : []),
    ...(canClose ? [findFighter(test.actor), nextTestOf(test.actor)] : []),
  ];
  return { context, dependsOn };
}

/** The context of the `situations` partial. */
export function viewSituations(card: TestCard | VolleyCard) {
  return (
    mayAmend(card, "situation") &&
    SITUATIONS.map((id) => ({ id, icon: SITUATION_ICONS[id], chosen: id === card.situation }))
  );
}

/** Helps with the user's selected token, else their character, else the one that they pick. */
async function giveHelp(card: RollCard, source: string): Promise<void> {
  const able = helpersOn(card, source);
  if (able.length === 0) refuse("FLEXEDGE.Help.nobody");
  const choices: unknown[][] = [selectedActors(), [game.user.character], game.user.isGM ? [] : able];
  const [obvious] =
    choices.map((some) => able.filter((one) => some.includes(one))).find(({ length }) => length === 1) ?? [];
  const helper = obvious ?? (await choose(t("FLEXEDGE.Help.choose"), actorRows(able)));
  if (helper) await amend(card, "help", source, helper.uuid);
}

/** Takes the user's targets if any is new, and otherwise offers a list. Only a test's own attack takes several at once. */
async function chooseTargets(card: RollCard, source: string): Promise<void> {
  const heals = card.attackOf(source).kind === "healing";
  const aimed = card.rowsOf(source).flatMap(({ victim }) => victim?.uuid ?? []);
  const possible = (actors: Actor.Implementation[]): Fighter[] =>
    actors
      .filter(isFighter)
      .filter((actor) => card.mayTarget(actor, source) && card.suggests(actor) && !actor.system.isDead);
  const isNew = ({ uuid }: Fighter): boolean => !aimed.includes(uuid);
  const targeted = possible(targetedActors());
  if (targeted.some(isNew) && (targeted.length === 1 || (card instanceof TestCard && card.attack))) {
    return amend(card, "aim", source, ...targeted.map(({ uuid }) => uuid));
  }
  // In a combat, or beside a token of its own, an opponent in the sidebar is only a template.
  const inSight = actorsInSight();
  const standsAlone = (actor: Actor.Implementation): boolean =>
    isOpponent(actor) && !inSight.some(({ id }) => id === actor.id);
  const inSidebar = game.user.isGM && !currentCombat()?.started ? worldActors().filter(standsAlone) : [];
  const ownSide = findFighter(card.tests.get(source)?.actor ?? "")?.system.onPartySide;
  // An attack lists foes first, and a healing friends.
  const rank = ({ system }: Fighter): number => Number((system.onPartySide === ownSide) !== heals);
  const offered = possible([...inSight, ...inSidebar]).filter(isNew);
  const options = actorRows(offered.sort((a, b) => rank(a) - rank(b)));
  if (options.length === 0) refuse("FLEXEDGE.Refusal.noTargets");
  const chosen = await choose(t(heals ? "FLEXEDGE.Healing.choose" : "FLEXEDGE.Hit.chooseTarget"), options);
  if (chosen) await amend(card, "aim", source, ...(card.area ? aimed : []), chosen.uuid);
}

function opposite(isOn: boolean | string | undefined): string {
  return String(isOn !== true && isOn !== "true");
}

export const CORRECTIONS: Record<string, CardAction<TestCard | VolleyCard>> = {
  aim: (card, { source = "" }) => chooseTargets(card, source),
  help: (card, { source = "" }) => giveHelp(card, source),
  addGear: (card, { source = "", gear = "" }) => amend(card, "addGear", source, gear),
  strikeGear: (card, { source = "", gear = "", struck }) => amend(card, "strikeGear", source, gear, opposite(struck)),
  strikeHelp: (card, { source = "", struck }) => amend(card, "strikeHelp", source, opposite(struck)),
  situation: (card, { situation = "" }) => situation !== card.situation && amend(card, "situation", "", situation),
  attack: (card) => amend(card, "attack", "", opposite((card as TestCard).attack)),
  heals: (card) => amend(card, "heals", "", opposite((card as TestCard).heals)),
  area: (card) => amend(card, "area", "", opposite(card.area)),
  stake: (card, { damage = "", direct = "" }) => amend(card, "stake", "", damage, direct),
};
