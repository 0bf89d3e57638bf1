// Who may help with a test. A combat remembers who helped in each round, so deleting a card gives nothing back.
import { actorsInSight, nameOf, requireInWorld, requireOwner } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { type Reader, tokenOf } from "../../foundry/base/sight.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { write } from "../../foundry/data/system-model.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { type Fighter, findFighter, isFighter, requireFighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { hasAllCheckDice, withHelp } from "../rules/help.ts";
import type { Test } from "../rules/test.ts";

type Combat = Combat.Implementation;

export const HELP_GIVEN = `flags.${SYSTEM_ID}.help`;

/** Announced when this user's own actors, or the round, change who can help. Cards follow it, and not each actor. */
export const HELPERS = "Helpers";

/** The test that is to be helped. */
export interface Helped {
  roller: Fighter;
  /** The UUID of the vehicle that the roller tests aboard, if any. */
  vehicle: string;
  /** The UUIDs of those whom it attacks. */
  victims: string[];
  /** The id of its card. Blank until it has one. */
  message: string;
}

interface HelpGiven {
  helper: string;
  round: number;
  message: string;
  struck: boolean;
}

function helpGivenIn(combat: Combat): HelpGiven[] {
  const given: unknown = foundry.utils.getProperty(combat, HELP_GIVEN);
  return Array.isArray(given) ? given : [];
}

/** The running combat that counts a helper's rounds: their own, or else the roller's. */
function combatOf(helper: Fighter, { roller, vehicle }: Helped): Combat | undefined {
  const running = game.combats.filter(({ started }) => started);
  return [helper.uuid, roller.uuid, vehicle]
    .map((uuid) => running.find(({ combatants }) => combatants.some(({ actor }) => actor?.uuid === uuid)))
    .find(Boolean);
}

/** Help for the same card is a retry. */
function hasHelpedThisRound(helper: Fighter, test: Helped): boolean {
  const combat = combatOf(helper, test);
  const isThisRound = ({ round, message, struck }: HelpGiven): boolean =>
    round === combat?.round && message !== test.message && !struck;
  return !!combat && helpGivenIn(combat).some((given) => given.helper === helper.uuid && isThisRound(given));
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
  return hasHelpedThisRound(helper, test) ? "FLEXEDGE.Help.thisRound" : undefined;
}

/** Those who can help with a test, by default among all whom this user can see. */
export function helpersFor(test: Helped, among: Actor.Implementation[] = actorsInSight()): Fighter[] {
  return among.filter(isFighter).filter((helper) => !obstacleTo(helper, test));
}

/** Refuses whoever cannot help. `reader` is the user who is told why. */
export function requireHelper(given: Actor.Implementation, test: Helped, reader: Reader = game.user): Fighter {
  const helper = requireInWorld(requireFighter(given));
  const obstacle = obstacleTo(helper, test);
  return obstacle ? refuse(obstacle, { name: nameOf(helper, reader), actor: nameOf(test.roller, reader) }) : helper;
}

/** A test that is not yet rolled, with its helper's die. One that has 3 Check dice already stays as it is. */
export function helpedBy(test: Test, helper: Fighter | null | undefined, reader: Reader = null): Test {
  return !helper || hasAllCheckDice(test) ? test : { ...test, modifiers: withHelp(test, nameOf(helper, reader)) };
}

/** Uses up a helper's help for this round. Runs inside the relay, before the card shows it. */
export async function noteHelp(helper: Fighter, test: Helped): Promise<void> {
  const combat = combatOf(helper, test);
  if (!combat) return;
  const { message } = test;
  const others = helpGivenIn(combat).filter((given) => given.message !== message);
  await write(combat, {
    [HELP_GIVEN]: [...others, { helper: helper.uuid, round: combat.round, message, struck: false }],
  });
}

/** Help that the GM strikes out is its helper's to give again. Runs inside the relay. */
export async function noteStruck(message: string, struck: boolean): Promise<void> {
  for (const combat of game.combats.filter((each) => helpGivenIn(each).some((given) => given.message === message))) {
    const given = helpGivenIn(combat).map((each) => (each.message === message ? { ...each, struck } : each));
    await write(combat, { [HELP_GIVEN]: given });
  }
}

const askToNote = relayed(
  "help.note",
  { helper: "string", roller: "string", vehicle: "string", message: "string" },
  async ({ vehicle, message, ...named }, sender) => {
    const [helper, roller] = [findFighter(named.helper), findFighter(named.roller)];
    if (!helper || !roller || game.messages.has(message)) refuse("FLEXEDGE.Refusal.stale");
    requireOwner(roller, sender);
    const test = { roller, vehicle, victims: [], message };
    await noteHelp(requireHelper(helper, test, sender), test);
  },
);

/** For help that is named before the roll. Two rollers may name one helper at once, so the writer decides. */
export async function bookHelp(helper: Fighter, test: Helped): Promise<void> {
  const { roller, vehicle, message } = test;
  if (combatOf(helper, test)) await askToNote({ helper: helper.uuid, roller: roller.uuid, vehicle, message });
}
