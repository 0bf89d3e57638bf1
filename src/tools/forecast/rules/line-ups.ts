// The line-ups that a roster allows, each with a rough measure of its danger that needs no simulation.
import { sum } from "../../../common/rules/numbers.ts";
import { byUrgency, damagePerRound, type Rated } from "./fight.ts";

const MAX_FOES = 20;

/** How many of the roster's kinds are tried in line-ups of one kind, of two, and of three. */
const KINDS_TRIED = [Infinity, 36, 12];

/** A kind of foe, rated against one party. */
export interface Kind extends Rated {
  /** Its place in the roster. */
  index: number;
  /** The rounds that the whole party needs to defeat one. */
  lasts: number;
}

/** Some foes of one kind, and the groups that the party defeats before them. */
export interface Group {
  kind: Kind;
  count: number;
  before: Group | null;
  /** The fields from here on cover this group and those before it. `bulk` is the largest of those groups. */
  bulk: { kind: Kind; count: number };
  kinds: number;
  foes: number;
  /** How many groups have only one foe. */
  loners: number;
  /** The rounds that it takes to defeat them, and the damage that they deal meanwhile. */
  rounds: number;
  threat: number;
}

/** A line-up is a linked list of groups, held by its last one. */
export function groupsOf(last: Group): Group[] {
  return last.before ? [...groupsOf(last.before), last] : [last];
}

/** The roster's kinds that have health, in the order in which a sensible party attacks them. */
export function kindsOf(roster: readonly Rated[], party: readonly Rated[]): Kind[] {
  const hits = sum(party.map(({ attacks, success }) => attacks * success));
  const damage = sum(party.map(damagePerRound));
  // Armor, and the last point of health, each take a whole hit.
  const lasts = ({ health, armor }: Rated): number => (armor + 1) / hits + (health - 1) / damage;
  return roster.flatMap((foe, index) => (foe.health > 0 ? { ...foe, index, lasts: lasts(foe) } : [])).sort(byUrgency);
}

const NO_ONE = { bulk: null, kinds: 0, foes: 0, loners: 0, rounds: 0, threat: 0 };

function extend(before: Group | null, kind: Kind, count: number): Group {
  const { bulk, kinds, foes, loners, rounds, threat } = before ?? NO_ONE;
  const fallsAfter = rounds + (kind.lasts * (count + 1)) / 2;
  // The party acts first, so a foe misses the round in which it falls. One that should fall in round 1 may still survive to attack.
  const turns = fallsAfter > 1 ? fallsAfter - 1 / 2 : fallsAfter ** 2 / 2;
  return {
    kind,
    count,
    before,
    bulk: bulk && bulk.count >= count ? bulk : { kind, count },
    kinds: kinds + 1,
    foes: foes + count,
    loners: loners + Number(count === 1),
    rounds: rounds + count * kind.lasts,
    threat: threat + count * turns * damagePerRound(kind),
  };
}

/** The threat of these foes, one of each. */
export function threatOf(foes: readonly Kind[]): number {
  return foes.reduce<Group | null>((before, foe) => extend(before, foe, 1), null)?.threat ?? 0;
}

/** At most so many kinds, evenly spaced from the weakest to the strongest, in the order that they had. */
function thin(kinds: readonly Kind[], most: number): readonly Kind[] {
  if (kinds.length <= most) return kinds;
  const ranked = kinds.toSorted((a, b) => a.lasts * damagePerRound(a) - b.lasts * damagePerRound(b));
  const kept = Array.from({ length: most }, (_, step) => ranked[Math.round((step * (kinds.length - 1)) / (most - 1))]);
  return kinds.filter((kind) => kept.includes(kind));
}

/** The line-ups of up to three kinds. Mixed ones stop growing once their threat is past `hopeless`. */
export function lineUpsOf(kinds: readonly Kind[], hopeless: number): Group[] {
  const lineUps: Group[] = [];
  const grow = (before: Group | null, choices: readonly Kind[], from: number, groupsLeft: number): void => {
    for (let choice = from; choice < choices.length; choice++) {
      for (let count = 1; count + (before?.foes ?? 0) <= MAX_FOES; count++) {
        const group = extend(before, choices[choice]!, count);
        if (groupsLeft > 1) grow(group, choices, choice + 1, groupsLeft - 1);
        else lineUps.push(group);
        if (group.threat > hopeless && (before || groupsLeft > 1)) break;
      }
    }
  };
  for (const [index, most] of KINDS_TRIED.entries()) grow(null, thin(kinds, most), 0, index + 1);
  return lineUps;
}
