import { clamp } from "../../common/rules/numbers.ts";
import { findActor, givenName, nameOf, owns } from "../../foundry/base/actors.ts";
import { refuse, warn } from "../../foundry/base/refusal.ts";
import type { CardModel } from "../../foundry/cards/card-model.ts";
import { ActorModel } from "../../foundry/data/actor-model.ts";
import { count, group, type Patch, whole } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { type Edited, record } from "../../foundry/log/log.ts";
import type { Entry, Log, NewEntry } from "../../foundry/log/rules/replay.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { type Armor, armorOf, armorPoints } from "../rules/hit.ts";
import { type FighterState, fightOf, stateAfter, UNHURT } from "../rules/fighter.ts";
import { handEdit, type Health, healthAt, woundsOf } from "../rules/health.ts";
import { armorLost, type Hindrance } from "../rules/hindrance.ts";
import { CHARACTER_HEALTH, MAX_DURABLE, MAX_HEALTH } from "../rules/limits.ts";
import { isMarkedByHand } from "./statuses.ts";
import { type Gear, isGear } from "./gear.ts";
import { restTogether } from "./rest.ts";
import { rejoinStacks } from "./stacks.ts";

export type Fighter = Actor.Implementation & { system: FighterData };

/** Each type of actor starts with its own health. `bonus` is the part of `max` that scaling added. */
export function healthSchema(health: number) {
  const points = { value: whole(health, 0, MAX_HEALTH), max: whole(health, 1, MAX_HEALTH) };
  return { health: group({ ...points, excess: count(), bonus: count(MAX_HEALTH) }) };
}

const fighterFields = () => ({
  ...healthSchema(CHARACTER_HEALTH),
  /** Dice and armor points, for Active Effects to change. */
  bonus: group({ check: whole(0), edge: whole(0), armor: whole(0) }),
  armor: group({ spent: count() }),
  durable: count(MAX_DURABLE),
});

/** Anyone who can test and be hit: a character, an opponent or a vehicle. */
export abstract class FighterData extends withFields(ActorModel, fighterFields) {
  static override GAME = "flexEdge" as const;
  static override ITEMS: readonly string[] = ["skill", "gear", "ability", "critical"];

  /** The stored `spent`, together with the values derived from its gear. */
  declare armor: Armor & { spent: number };
  declare replay: Log<FighterState>;

  /** A new actor is unhurt. */
  protected override startingData(given: object, max = this.stored.health.max): object {
    return { ...super.startingData(given), system: { health: { max, value: max } } };
  }

  /** The Edge dice that it rolls in place of a skill, if it has a level. */
  get levelDice(): number | null {
    return null;
  }

  /** All the gear that it holds, ready or not. */
  get gear(): Gear[] {
    return (this.parent.items.contents as Item.Implementation[]).filter(isGear);
  }

  /** The shields that wait for a repair. */
  get brokenShields(): Gear[] {
    return this.gear.filter(({ system }) => system.shield && system.broken && system.quantity > 0);
  }

  /** The dice and armor points that critical cards and modules take from it. */
  get hindrances(): Hindrance[] {
    return FLEX_EDGE.hindrances.flatMap((held) => held(this.parent));
  }

  /** The result of replaying its log. */
  get state(): FighterState {
    return this.replay.state;
  }

  /** Whether a card or a module keeps it out of the fight, whatever its health. */
  get isHeldOut(): boolean {
    return FLEX_EDGE.outOfFight.some((isOut) => isOut(this.parent));
  }

  get hasFallen(): boolean {
    return this.health.value === 0 || this.isHeldOut;
  }

  override get isOut(): boolean {
    return this.hasFallen || isMarkedByHand(this.parent);
  }

  /** The dead are those who failed an escape test. */
  get isDead(): boolean {
    return this.parent.items.some(({ system }) => system instanceof ItemModel && system.hasKilled);
  }

  /** Whether it has rested or ended a fight since a card was posted. */
  isDoneWith(card: CardModel): boolean {
    return card.createdTime <= this.state.cardsClosedUntil;
  }

  /** Its armor for a hit dealt at log position `dealtAt`. A hit from a finished fight uses that fight's armor. */
  armorAt(dealtAt = Infinity, state = this.state): Armor {
    const gear = this.gear.map(({ id, system: { armor, shield, broken, isAtHand } }) => ({
      id: id ?? "",
      armor,
      shield,
      broken,
      stowed: !isAtHand,
    }));
    const fight = fightOf(state, dealtAt);
    const points = fight?.points ?? armorPoints(gear, armorLost(this.hindrances) - Math.round(this.bonus.armor));
    return armorOf(gear, fight ?? state.armor, points);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    Object.assign(this.health, healthAt(this.state.wounds, legalMax(this.health.max)));
    Object.assign(this.armor, this.armorAt(), { spent: this.state.armor.spent });
  }

  /** What its health would be if its stored maximum were changed to this. Active Effects still apply. */
  healthWithMax(storedMax: number): Health {
    return healthAt(this.state.wounds, legalMax(storedMax + this.health.max - this.stored.health.max));
  }

  override startingState(copied: FighterState = UNHURT): FighterState {
    const { health, armor } = this.stored;
    // Stored health stops at 1 even if an effect on the maximum let the actor take more damage, so prefer the copied wounds.
    const shown = healthAt(copied.wounds, health.max);
    const isAsCopied = shown.value === health.value && shown.excess === health.excess;
    const wounds = isAsCopied ? copied.wounds : woundsOf({ ...health, value: Math.min(health.value, health.max) });
    // Positions in another log mean nothing in this one.
    return {
      ...copied,
      wounds,
      armor: { ...copied.armor, spent: armor.spent },
      pastFights: [],
      restedAt: 0,
      gmRestedAt: 0,
    };
  }

  override applyEntry(state: FighterState, entry: Entry, order: number): FighterState | null {
    return stateAfter(state, entry, order);
  }

  /** Stored health is what it would be with no effect on the maximum. */
  override storedValues({ wounds, armor }: FighterState, edited: Patch<FighterData["stored"]>): Edited {
    const { value, excess } = healthAt(wounds, legalMax(edited.health?.max ?? this.stored.health.max));
    return { health: { value, excess }, armor: { spent: armor.spent } };
  }

  override entriesFor({ health, armor }: Patch<FighterData["stored"]>): NewEntry[] | null {
    if (!health && !armor) return null;
    const before = this.healthWithMax(legalMax(health?.max ?? this.stored.health.max));
    const wound = handEdit(before, health ?? {});
    const points = this.armor.spent - Math.max(Math.round(armor?.spent ?? this.armor.spent), 0);
    const entries: NewEntry[] = [];
    if (wound.by || wound.excess) entries.push({ kind: "health", ...wound, max: before.max });
    if (points) entries.push({ kind: "armor", by: points });
    return entries;
  }

  /** Whether a user may answer its hits and repair it. */
  isDefendedBy(user: User.Implementation): boolean {
    return owns(user, this.parent);
  }

  /** Rests, and says so in chat. It never asks first. */
  async rest(): Promise<void> {
    await restTogether([this.parent as Fighter]);
  }

  /** Gives back its spent armor points, as the end of a fight does. */
  async refreshArmor(): Promise<void> {
    await record(this.parent, [{ kind: "refresh", points: this.armor.points, hasShield: this.armor.shield !== null }]);
  }

  /** Repairs its broken shields, and puts each back on its stack. */
  async repairShields(): Promise<void> {
    const repairs = this.brokenShields.map(({ id }) => ({ _id: id, system: { broken: false } }));
    if (repairs.length > 0) await this.parent.updateEmbeddedDocuments("Item", repairs);
    await rejoinStacks(this.parent);
  }

  /** Sets how many points are left of the armor itself, without the shield. */
  async setArmorLeft(left: number): Promise<void> {
    const { points } = this.armor;
    await this.save({ armor: { spent: clamp(points - left, 0, points) } });
  }

  /** Overridden because Foundry would stop the bar at 0, and lose the excess wounds. */
  override async editBar(attribute: string, typed: number, isDelta: boolean): Promise<boolean> {
    if (attribute !== "health" && attribute !== "armor") return false;
    const actor = this.parent as Fighter;
    const change = (): number => Math.trunc(isDelta ? typed : typed - actor.system[attribute].value);
    if (!(Math.abs(change()) <= MAX_HEALTH)) warn("FLEXEDGE.Refusal.bar", { max: MAX_HEALTH });
    else if (attribute === "armor") await changeArmor(actor, change);
    else
      await record(actor, () =>
        change() ? [{ kind: "health", by: change(), excess: 0, max: actor.system.health.max }] : [],
      );
    return true;
  }
}

/** The armor bar counts the shield, which is the last point to go and the last to come back. */
async function changeArmor(actor: Fighter, change: () => number): Promise<void> {
  let mendsShield = false;
  await record(actor, () => {
    const { left, points, shield, spent } = actor.system.armor;
    const wanted = left + change();
    const own = clamp(wanted, 0, points);
    const entries: NewEntry[] = own === left ? [] : [{ kind: "armor", by: spent - (points - own) }];
    mendsShield = wanted > points;
    if (wanted < 0 && shield) entries.push({ kind: "shield", shield });
    else if (wanted < 0 && left === 0) warn("FLEXEDGE.Refusal.noArmor", { name: nameOf(actor) });
    return entries;
  });
  if (mendsShield) await actor.system.repairShields();
}

function legalMax(max: number): number {
  return Math.round(clamp(max, 1, MAX_HEALTH));
}

export function isFighter(actor: Actor.Implementation | null | undefined): actor is Fighter {
  return actor?.system instanceof FighterData;
}

export function findFighter(uuid: string): Fighter | null {
  const actor = findActor(uuid);
  return isFighter(actor) ? actor : null;
}

export function requireFighter(actor: Actor.Implementation | null | undefined): Fighter {
  return isFighter(actor) ? actor : refuse("FLEXEDGE.Refusal.notFighter", { name: givenName(actor) });
}

export function requireDefender(victim: Fighter, user: User.Implementation | null = game.user): void {
  if (!user || !victim.system.isDefendedBy(user))
    refuse("FLEXEDGE.Refusal.notOwner", { name: nameOf(victim, user ?? null) });
}

export function requireAlive(actor: Fighter, user: User.Implementation = game.user): Fighter {
  return actor.system.isDead ? refuse("FLEXEDGE.Refusal.dead", { name: nameOf(actor, user) }) : actor;
}

/** Leaves out the dead. It is refused if there is nobody else. */
export function withoutDead(actors: Fighter[]): Fighter[] {
  const living = actors.filter(({ system }) => !system.isDead);
  return living.length > 0 ? living : actors.map((actor) => requireAlive(actor));
}
