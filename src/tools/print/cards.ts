// What is printed: index cards for actors and for the rules, playing cards for decks, and a page for a fight.
import { range } from "../../common/rules/numbers.ts";
import { CriticalData, criticalsOf, isCritical } from "../../critical-cards/data/critical.ts";
import type { PickedCritical } from "../../critical-cards/data/entries.ts";
import { criticalOf, deckKey, plainText } from "../../critical-cards/decks/decks.ts";
import { DECKS, severityOfDeck } from "../../critical-cards/rules/decks.ts";
import { COUNTED, type Counts, itemise, SEVERITIES, severityRange } from "../../critical-cards/rules/score.ts";
import { abilitiesOf, type Ability } from "../../flex-edge/data/ability.ts";
import { isCharacter } from "../../flex-edge/data/character.ts";
import { type Fighter, isFighter } from "../../flex-edge/data/fighter.ts";
import type { Gear } from "../../flex-edge/data/gear.ts";
import { isOpponent, type Opponent } from "../../flex-edge/data/opponent.ts";
import { houseRules, houseRulesInWords } from "../../flex-edge/data/settings.ts";
import { isVehicle } from "../../flex-edge/data/vehicle.ts";
import { FLEX_EDGE } from "../../flex-edge/extension-points/config.ts";
import { CONDITIONS } from "../../flex-edge/rules/conditions.ts";
import { OPPONENT_LEVELS } from "../../flex-edge/rules/opponent.ts";
import { isRollable } from "../../flex-edge/rules/plan.ts";
import { CHECK_DICE, SITUATIONS } from "../../flex-edge/rules/pool.ts";
import { DIE_FACES, type DieKind, succeedsOn } from "../../flex-edge/rules/score.ts";
import { poolOf, withoutConditions } from "../../flex-edge/rules/test.ts";
import { chanceOf } from "../../flex-edge/test/odds.ts";
import { type TestChoice, Tester } from "../../flex-edge/test/plan.ts";
import { abilityChoice } from "../../flex-edge/test/use-ability.ts";
import { givenName } from "../../foundry/base/actors.ts";
import { percent, signed, t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { appearanceOf, seenBy } from "../../foundry/base/sight.ts";
import { type Inset, inset, template } from "../../foundry/base/templates.ts";
import { ActorModel } from "../../foundry/data/actor-model.ts";
import { type FudgeActor, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { type FudgeSkillData, ladderName } from "../../roll-for-fudge/data/skill.ts";
import { LADDER_LEVELS } from "../../roll-for-fudge/rules/ladder.ts";
import { costOf } from "../../roll-for-fudge/rules/purchase.ts";
import { fudgeOdds } from "../../roll-for-fudge/rules/score.ts";
import type { Branch } from "../../roll-for-fudge/rules/tree.ts";

/** A larger number is written beside a blank, in place of boxes. */
const MOST_BOXES = 40;

const ROUNDS = 10;

/** The levels that a Roll for Fudge card gives odds against: Poor, Fair and Great. */
const OPPOSITIONS = [-2, 0, 2];

export type Printable = Actor.Implementation | RollTable.Implementation | Combat.Implementation;

/** Someone in a fight, under the name that the table knows. */
export interface FightMember {
  actor: Actor.Implementation | null;
  name: string;
  isFoe: boolean;
  /** Its health once it is scaled, for a foe that has yet to be placed. */
  health?: number;
}

/** Whether this user may read all of a document. At Limited they know only its name and picture. */
export function mayRead(document: Pick<Actor.Implementation, "testUserPermission">): boolean {
  return document.testUserPermission(game.user, "OBSERVER");
}

/** A description as plain text, with each link as its label. Secrets are left out, since paper gets handed round. */
async function textOf(html: string): Promise<string> {
  // An inline `[[1d6]]` would be rolled. As a button, it shows its formula.
  const unrolled = html.replace(/\[\[(?!\/)/g, "[[/r ");
  const options = { secrets: false, embeds: false };
  return plainText(await foundry.applications.ux.TextEditor.implementation.enrichHTML(unrolled, options));
}

/** The same for a field of plain text, which may also hold links. */
function withLinksAsText(text: string): Promise<string> {
  return textOf(foundry.utils.escapeHTML(text).replaceAll("\n", "<br>"));
}

/** Printing must work offline, so a picture on another site is replaced. */
function localPicture(img: string | null | undefined, otherwise: string): string {
  const isRemote = /^(https?:)?\/\//i.test(img ?? "") && !img?.startsWith(`${location.origin}/`);
  return img && !isRemote ? img : otherwise;
}

function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** The context of the `print-boxes` partial. Those above `left` are crossed out. */
function boxes(max: number, left = max) {
  return max > MOST_BOXES
    ? { left: left < max && String(left), max }
    : { crossed: range(1, max).map((box) => box > left) };
}

/** The context of the `print-vitals` partial. An index card lasts many fights, so only a fight's page shows damage. */
function viewVitals(actor: Fighter, showsDamage: boolean, left = actor.system.health.value) {
  const { health, armor } = actor.system;
  const max = health.max + left - health.value;
  return {
    label: t(isVehicle(actor) ? "FLEXEDGE.Sheet.hull" : "FLEXEDGE.Sheet.health"),
    health: boxes(max, showsDamage ? left : max),
    armor: armor.points > 0 && boxes(armor.points, showsDamage ? armor.left : armor.points),
    shield: armor.max > armor.points && boxes(1, Number(!showsDamage || armor.shield !== null)),
  };
}

/** The context of the `print-roll` partial. Conditions and targets pass, so the odds leave them out. */
function viewRoll(tester: Tester, choice: TestChoice) {
  const test = withoutConditions(tester.test(tester.plan(choice)));
  return {
    edge: range(1, poolOf(test).edge),
    odds: SITUATIONS.map((situation) => chanceOf({ ...test, situation })),
    note: joined(...test.gear.map(({ name }) => name)),
  };
}

function viewGear(tester: Tester, piece: Gear) {
  const { quantity, edge, isReady } = piece.system;
  // Gear that joins a skill, or an opponent's Attack, is already counted in that row.
  const joinsAttack = tester.actor.system.levelDice !== null && piece === tester.kit.bestWeapon;
  const hasOwnRoll = isReady && isRollable(piece) && !joinsAttack && tester.kit.skillsOf(piece).length === 0;
  return {
    ...(hasOwnRoll ? viewRoll(tester, { gear: piece }) : { edge: range(1, edge) }),
    name: quantity === 1 ? piece.name : `${piece.name} ×${quantity}`,
    note: joined(...piece.system.marks),
  };
}

async function viewAbility(actor: Fighter, ability: Ability) {
  const { roll, uses, recovers, description } = ability.system;
  return {
    ...(roll !== "none" && viewRoll(new Tester(actor).using(ability), abilityChoice(actor, ability))),
    name: ability.name,
    uses: uses > 0 && boxes(uses),
    note: joined(
      uses > 0 && t(`FLEXEDGE.Ability.recovers.${recovers}`),
      roll !== "none" && t(`FLEXEDGE.Ability.roll.${roll}`),
    ),
    text: await textOf(description),
  };
}

/** The Check dice of each situation, and the faces on which each kind of die succeeds in this world. */
function viewDice() {
  const facesOf = (kind: DieKind): string => [...new Set([succeedsOn(kind, houseRules()), DIE_FACES])].join("–");
  return {
    situations: SITUATIONS.map((id) => ({ label: t(`FLEXEDGE.Situation.${id}`), dice: range(1, CHECK_DICE[id]) })),
    faces: { check: facesOf("check"), edge: facesOf("edge") },
  };
}

function bylineOf(actor: Fighter): string {
  const { levelDice, durable } = actor.system;
  const level = levelDice !== null && t(`FLEXEDGE.Level.${OPPONENT_LEVELS[levelDice]}`);
  const toughness = FLEX_EDGE.criticalsOn() && durable > 0 && `${t("FLEXEDGE.Sheet.durable")} ${durable}`;
  if (isCharacter(actor)) return joined(actor.system.species, actor.system.role, toughness);
  if (isVehicle(actor)) return joined(t(`FLEXEDGE.Size.${actor.system.size}`), level, toughness);
  const { difficulty, attacks: count } = (actor as Opponent).system;
  const attacks = count > 1 && t("FLEXEDGE.Attacks.several", { count });
  return joined(t(`FLEXEDGE.Difficulty.${difficulty}`), level, attacks, toughness);
}

/** The context of the `print-fighter` partial: all that an actor can do. */
async function viewFighter(actor: Fighter) {
  const tester = new Tester(actor);
  const row = (name: string, choice: TestChoice) => ({ name, ...viewRoll(tester, choice) });
  const skills = tester.kit.skills.map((skill) => row(`${skill.name} ${skill.system.rank}`, { skill }));
  const rolls =
    actor.system.levelDice === null
      ? [...skills, row(t("FLEXEDGE.Roll.noSkill"), {})]
      : [row(t("FLEXEDGE.Roll.attack"), { attack: true }), row(t("FLEXEDGE.Roll.test"), {}), ...skills];
  const criticals = criticalsOf(actor).map(async ({ name, system }) => ({
    name,
    note: t(`FLEXEDGE.Severity.${system.severity}`),
    text: await withLinksAsText(system.effect),
  }));
  return {
    byline: bylineOf(actor),
    ...viewDice(),
    rolls,
    gear: tester.kit.gear.map((piece) => viewGear(tester, piece)),
    abilities: await Promise.all(abilitiesOf(actor).map((ability) => viewAbility(actor, ability))),
    criticals: await Promise.all(criticals),
    tactics: isOpponent(actor) && (await withLinksAsText(actor.system.tactics)),
  };
}

function viewFudge(actor: FudgeActor) {
  const rowsOf = (branches: Branch<FudgeSkillData>[], depth: number): { name: string }[] =>
    branches.flatMap(({ skill: { parent, level }, children }) => {
      const odds = OPPOSITIONS.map((opposingLevel) => percent(fudgeOdds({ level, opposingLevel })));
      const row = { name: parent.name, note: `${ladderName(level)} ${signed(level)}`, depth, odds };
      return [row, ...rowsOf(children, depth + 1)];
    });
  return {
    points: actor.system.points,
    oppositions: OPPOSITIONS,
    rolls: rowsOf(actor.system.tree, 0),
    ladder: LADDER_LEVELS.toReversed().map((level) => ({ level, cost: costOf(level) })),
  };
}

async function actorCard(actor: Fighter | FudgeActor): Promise<Inset> {
  const { img } = Actor.implementation.getDefaultArtwork({ type: actor.type, name: actor.name });
  const context = {
    name: actor.token?.name || actor.name,
    img: localPicture(actor.img, img),
    description: await textOf(actor.system.description),
    ...(isFudge(actor) ? viewFudge(actor) : { ...(await viewFighter(actor)), vitals: viewVitals(actor, false) }),
  };
  return inset({ template: template("tools/print/actor"), context });
}

async function deckCard(table: RollTable.Implementation, result: TableResult.Implementation): Promise<Inset> {
  const words = { deck: table.name, name: result.name };
  const linked =
    result.type === "document" &&
    ((await fromUuid(result.documentUuid ?? "")) ?? refuse("FLEXEDGE.Print.lostCard", words));
  // A user may be allowed to read a table and not the Items that it points to.
  const isSecret = linked && !mayRead(linked as Item.Implementation);
  const { name, img, system }: PickedCritical = isSecret
    ? { name: result.name, img: result.img ?? "", system: {} }
    : await criticalOf(result);
  // As in a draw, a deck gives its cards their tier.
  const deck = DECKS.find((key) => key === deckKey(table));
  const tier = deck ? severityOfDeck(deck) : !isSecret && isCritical(linked) && linked.system.severity;
  const context = {
    ...system,
    name,
    img: localPicture(img, CriticalData.ART),
    effect: await withLinksAsText(system.effect ?? ""),
    deck: table.name,
    weight: result.weight,
    tier,
    marks: tier && range(0, SEVERITIES.indexOf(tier)),
  };
  return inset({ template: template("tools/print/critical"), context });
}

/** Foes who differ only in name and health share one block. One whom this user may not read is only a name. */
export async function fightPage(members: FightMember[]): Promise<Inset> {
  if (members.length === 0) refuse("FLEXEDGE.Print.empty", { name: t("FLEXEDGE.Print.fight") });
  const rows = members.map(async ({ actor, name, isFoe, health }) => {
    if (!isFighter(actor) || !mayRead(actor)) return { name, isFoe };
    const stats = isFoe && { name: (actor.token?.baseActor ?? actor).name, ...(await viewFighter(actor)) };
    return { name, isFoe, stats, vitals: viewVitals(actor, true, health) };
  });
  const all = await Promise.all(rows);
  const alike = Map.groupBy(
    all.filter(({ isFoe }) => isFoe),
    ({ name, stats }) => JSON.stringify(stats ?? name),
  );
  const foes = [...alike.values()].map((group) => ({ name: group[0]?.name, ...group[0]?.stats, members: group }));
  const context = { ...viewDice(), foes, party: all.filter(({ isFoe }) => !isFoe), rounds: boxes(ROUNDS) };
  return inset({ template: template("tools/print/fight"), context });
}

function membersOf(combat: Combat.Implementation): FightMember[] {
  return combat.combatants.contents.flatMap(({ actor, token, name = "", visible }) => {
    const isUnseen = !visible || (actor && seenBy(game.user, appearanceOf(actor, token), actor).unseen);
    const isFoe = !(actor?.system instanceof ActorModel && actor.system.onPartySide);
    return isUnseen ? [] : { actor, name, isFoe };
  });
}

export function rulesCard(): Inset {
  const rules = houseRules();
  const ones = Object.fromEntries(COUNTED.map((name) => [name, 1])) as Counts;
  const tiers = SEVERITIES.map((tier) => {
    const [from, to] = severityRange(tier);
    return { tier, totals: to === Infinity ? `${from}+` : `${from}–${to}` };
  });
  const context = {
    ...viewDice(),
    twoDamageAt: rules.twoDamageAt,
    conditions: CONDITIONS,
    tiers,
    adjustments: itemise(ones).filter(({ name }) => name !== "other"),
    houseRules: houseRulesInWords(rules),
  };
  return inset({ template: template("tools/print/rules"), context });
}

/** The cards of one document. It is refused if it cannot be printed, or if this user may not read it. */
export async function cardsOf(given: unknown): Promise<Inset[]> {
  const words = { name: givenName(given) };
  if (given instanceof Combat) return [await fightPage(membersOf(given as Combat.Implementation))];
  if (!isActorOrTable(given)) refuse("FLEXEDGE.Print.notPrintable", words);
  if (!mayRead(given)) refuse("FLEXEDGE.Print.notReadable", words);
  if (!(given instanceof RollTable)) return [await actorCard(given)];
  if (given.results.size === 0) refuse("FLEXEDGE.Print.empty", words);
  const results = given.results.contents.toSorted((a, b) => Number(a.range[0]) - Number(b.range[0]));
  return Promise.all(results.map((result) => deckCard(given, result)));
}

/** A module's own type of actor has no card. */
export function isActorOrTable(given: unknown): given is Fighter | FudgeActor | RollTable.Implementation {
  const actor = given instanceof Actor ? (given as Actor.Implementation) : null;
  return given instanceof RollTable || isFighter(actor) || isFudge(actor);
}
