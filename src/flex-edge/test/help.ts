// Who may help with a test. In a combat a helper's log counts their rounds, so deleting a card gives nothing back.
import { actorsInSight, nameOf, requireInWorld, requireOwner, worldActors } from "../../foundry/base/actors.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { appearanceOf, type Viewer, tokenOf } from "../../foundry/base/sight.ts";
import { storedAppearance } from "../../foundry/cards/appearances.ts";
import { announce, Watcher } from "../../foundry/cards/redraw.ts";
import { record } from "../../foundry/log/log.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { type Fighter, findFighter, isFighter, requireFighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { hasAllCheckDice, helpOn, isStruck, type Test, withHelp } from "../rules/test.ts";
import type { RolledTest } from "./roll-card.ts";

/** The redraw topic for a change in who can help. Cards depend on it instead of on every actor. */
export const HELPERS = "Helpers";

/** The test that is to be helped. */
export interface Helped {
  roller: Fighter;
  /** The UUID of the vehicle that the roller tests aboard, if any. */
  vehicle: string;
  /** The UUIDs of those whom it attacks. */
  victims: string[];
}

/** Names the round that counts for a helper: that of their own running combat, or else of the roller's. */
function roundOf(helper: Fighter, { roller, vehicle }: Helped): string | undefined {
  const running = game.combats.filter(({ started }) => started);
  const combat = [helper.uuid, roller.uuid, vehicle]
    .map((uuid) => running.find(({ combatants }) => combatants.some(({ actor }) => actor?.uuid === uuid)))
    .find(Boolean);
  return combat && `${combat.id} ${combat.round}`;
}

function sidesWithParty(actor: Fighter): boolean {
  if (actor.system.onPartySide || actor.hasPlayerOwner) return true;
  return (tokenOf(actor) ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

/** The key of the reason why someone cannot help, if there is one. */
function obstacleTo(helper: Fighter, test: Helped): string | undefined {
  if (helper.uuid === test.roller.uuid) return "FLEXEDGE.Help.self";
  if (isVehicle(helper)) return "FLEXEDGE.Help.vehicle";
  if (helper.system.isOut) return "FLEXEDGE.Help.out";
  const isAlly = sidesWithParty(helper) === sidesWithParty(test.roller) && !test.victims.includes(helper.uuid);
  if (!isAlly) return "FLEXEDGE.Help.notAlly";
  return helper.system.state.roundsHelped.includes(roundOf(helper, test) ?? "") ? "FLEXEDGE.Help.thisRound" : undefined;
}

/** Those who can help with a test, by default among all whom this user can see. */
export function helpersFor(test: Helped, among: Actor.Implementation[] = actorsInSight()): Fighter[] {
  return among.filter(isFighter).filter((helper) => !obstacleTo(helper, test));
}

/** Refuses whoever cannot help. `viewer` is the user who is told why. */
export function requireHelper(given: Actor.Implementation, test: Helped, viewer: Viewer = game.user): Fighter {
  const helper = requireInWorld(requireFighter(given));
  const obstacle = obstacleTo(helper, test);
  return obstacle ? refuse(obstacle, { name: nameOf(helper, viewer), actor: nameOf(test.roller, viewer) }) : helper;
}

/** A test that is not yet rolled, with its helper's die. One that has 3 Check dice already stays as it is. */
export function helpedBy(test: Test, helper: Fighter | null | undefined, viewer: Viewer = null): Test {
  return !helper || hasAllCheckDice(test) ? test : { ...test, modifiers: withHelp(test, nameOf(helper, viewer)) };
}

/** What a card stores of a helper. */
export function helperOf(helper: Fighter | null, added: boolean): RolledTest["helper"] {
  return {
    actor: helper?.uuid ?? "",
    ...(helper ? appearanceOf(helper) : { name: "", img: "", token: "", unseen: false }),
    added,
  };
}

/** A rolled test with its helper under the name that a viewer knows. */
export function withHelperSeenBy(viewer: Viewer, test: RolledTest): RolledTest {
  const help = helpOn(test);
  const { name } = storedAppearance(test.helper.actor, test.helper, viewer);
  return help ? { ...test, modifiers: withHelp(test, name, isStruck(help)) } : test;
}

const askToSpend = relayed(
  "help.spend",
  { helper: "string", roller: "string", vehicle: "string", cause: "string" },
  async ({ vehicle, cause, ...named }, sender) => {
    const [helper, roller] = [findFighter(named.helper), findFighter(named.roller)];
    if (!helper || !roller) refuse("FLEXEDGE.Refusal.stale");
    requireOwner(roller, sender);
    const test = { roller, vehicle, victims: [] };
    await spendHelp(requireHelper(helper, test, sender), test, cause);
  },
);

/** Uses up a helper's help for this round. Outside a combat there is nothing to count. */
export async function spendHelp(helper: Fighter, test: Helped, cause: string): Promise<void> {
  const round = roundOf(helper, test);
  if (!round || helper.system.replay.answer(cause)) return;
  if (!helper.isOwner)
    return askToSpend({ helper: helper.uuid, roller: test.roller.uuid, vehicle: test.vehicle, cause });
  // Two rollers may name one helper at once. Their entries then share an id, and the first to arrive counts.
  const id = idFrom("help", round, helper.system.replay.position);
  if (!(await record(helper, [{ kind: "help", id, round, cause }])))
    refuse("FLEXEDGE.Help.thisRound", { name: nameOf(helper, null) });
}

let standing: Fighter[] | undefined;
const watcher = new Watcher(() => {
  standing = undefined;
  announce(HELPERS);
});

function findStanding(): Fighter[] {
  return worldActors(game.scenes.active)
    .filter(isFighter)
    .filter(({ isOwner, system }) => isOwner && !system.isOut);
}

/** A player's own actors who can act. Every card in the log asks, so the list is kept until it changes. */
export function ownHelpers(): Fighter[] {
  if (standing) return standing;
  const read = (): string =>
    String(findStanding().map(({ uuid, system: { state } }) => [uuid, state.roundsHelped, state.cardsClosedUntil]));
  watcher.dependOn([{ among: ["Actor", "Token"], read }]);
  return (standing = findStanding());
}

export function registerHelp(): void {
  Hooks.on("updateCombat", (_combat, changes) => {
    if ("round" in changes) announce(HELPERS);
  });
  Hooks.on("deleteCombat", () => announce(HELPERS));
}
