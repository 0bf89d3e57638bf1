// Which skill and gear a test rolls, given what was clicked or named.
import { fold } from "../../common/rules/text.ts";

interface SkillFacts {
  rank: number;
  combat: boolean;
}

interface GearFacts {
  edge: number;
  weapon: boolean;
}

/** The skills and gear that someone can use. Their data is under `system`, as on Items. */
export interface AtHand<Skill, Gear> {
  /** Neither broken nor stowed. */
  readonly readyGear: Gear[];
  /** The skills that a piece is linked to. */
  skillsOf(piece: Gear): Skill[];
  /** The ready gear that is linked to a skill. */
  gearOf(skill: Skill | null): Gear[];
}

export interface TestRequest<Skill, Gear> {
  /** `null` is no skill. Left out, it follows from the gear. */
  skill?: Skill | null;
  /** One piece is as if it were clicked. A list is exactly that gear. */
  gear?: Gear | Gear[];
  attack?: boolean;
}

export interface Plan<Skill, Gear> {
  skill: Skill | null;
  gear: Gear[];
  attack: boolean;
}

type HasSkill = { system: SkillFacts };
type HasGear = { system: GearFacts };

export function bestWeapon<Gear extends HasGear>(gear: readonly Gear[]): Gear | undefined {
  return gear.filter(({ system }) => system.weapon).toSorted((a, b) => b.system.edge - a.system.edge)[0];
}

/** Whether gear matters to a roll. A quiver or a purse is only carried. */
export function isRollable({ system }: HasGear): boolean {
  return system.weapon || system.edge > 0;
}

/** The skill that a click on gear rolls: for a weapon a combat skill first, then the highest rank. */
function bestSkill<Skill extends HasSkill>(linked: Skill[], piece: HasGear): Skill | null {
  const suits = ({ system }: Skill): number => Number(system.combat === piece.system.weapon);
  const usable = linked.filter(({ system }) => isRollable(piece) || !system.combat);
  return usable.toSorted((a, b) => suits(b) - suits(a) || b.system.rank - a.system.rank)[0] ?? null;
}

/** An opponent or a vehicle attacks with one weapon: the one that was clicked, or else its best. */
function gearThatJoins<Skill, Gear extends HasGear>(
  kit: AtHand<Skill, Gear>,
  { skill, attack }: Omit<Plan<Skill, Gear>, "gear">,
  clicked: Gear | undefined,
  hasLevel: boolean,
): Gear[] {
  const linked = kit.gearOf(skill).filter((piece) => piece !== clicked);
  if (!clicked) {
    const weapon = hasLevel && attack && !skill && bestWeapon(kit.readyGear);
    return weapon ? [weapon] : linked;
  }
  const usesOneWeapon = hasLevel && clicked.system.weapon;
  return [clicked, ...linked.filter(({ system }) => !(usesOneWeapon && system.weapon))];
}

/** An attack is a test of a combat skill, a click on a weapon, or any test marked as one. */
export function planTest<Skill extends HasSkill, Gear extends HasGear>(
  kit: AtHand<Skill, Gear>,
  wish: TestRequest<Skill, Gear>,
  hasLevel: boolean,
): Plan<Skill, Gear> {
  const [clicked] = Array.isArray(wish.gear) ? wish.gear : [wish.gear];
  const skill = wish.skill === undefined && clicked ? bestSkill(kit.skillsOf(clicked), clicked) : (wish.skill ?? null);
  const attack = wish.attack ?? Boolean(skill?.system.combat || (!wish.skill && clicked?.system.weapon));
  const gear = Array.isArray(wish.gear) ? wish.gear : gearThatJoins(kit, { skill, attack }, clicked, hasLevel);
  return { skill, gear, attack };
}

/**
 * Names a skill three ways. The id holds on one actor, through renaming, copying and export.
 * The slug and the name find the skill when gear moves to someone else, or serves a vehicle's crew.
 */
export interface Link {
  id: string;
  slug: string;
  name: string;
}

/** Builds a look-up from a link to the skill that it means, among these. */
export function linkFinder<Skill extends Link>(skills: readonly Skill[]): (link: Link) => Skill | undefined {
  const index = (key: (skill: Skill) => string): Map<string, Skill> =>
    new Map(skills.toReversed().flatMap((skill) => (key(skill) ? [[key(skill), skill] as const] : [])));
  const byId = index(({ id }) => id);
  const bySlug = index(({ slug }) => slug);
  const byName = index(({ name }) => fold(name));
  return ({ id, slug, name }) => byId.get(id) ?? bySlug.get(slug) ?? byName.get(fold(name));
}
