import type { Data } from "../../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import type { Schema } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import { BooleanField, NumberField } from "../data/simple-fields.ts";
import { Hooks } from "../hooks.ts";
import { modeOption } from "../modes.ts";
import { frame, game } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combatant } from "./combatant.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface InitiativeOptions {
  formula?: string | null;
  updateTurn?: boolean;
  messageOptions?: Data;
}

async function moveTo(
  combat: Combat,
  hook: string,
  round: number,
  turn: number | null,
  direction = 1,
): Promise<Combat> {
  const [changes, options] = [{ round, turn }, { direction }];
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

export class Combat extends ClientDocument {
  static override documentName = "Combat";
  declare scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];

  static override defineSchema(): Schema {
    return {
      ...fields.commonFields(),
      ...fields.typedFields("Combat", "base"),
      scene: new fields.ForeignDocumentField("Scene"),
      combatants: new fields.EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: fields.integerField(0, { min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
      sort: fields.integerField(0),
    };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // Foundry hands the comparison over unbound.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }

  override get visible(): boolean {
    return true;
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(): Promise<this> {
    await Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }

  startCombat(): Promise<Combat> {
    return moveTo(this, "combatStart", 1, 0);
  }

  nextRound(): Promise<Combat> {
    return moveTo(this, "combatRound", this.round + 1, 0);
  }

  previousRound(): Promise<Combat> {
    const turn = this.round > 1 ? Math.max(this.turns.length - 1, 0) : null;
    return moveTo(this, "combatRound", Math.max(this.round - 1, 0), turn, -1);
  }

  nextTurn(): Promise<Combat> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? moveTo(this, "combatTurn", this.round, turn) : this.nextRound();
  }

  previousTurn(): Promise<Combat> {
    return this.turn ? moveTo(this, "combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  /** Resolves whether or not the GM agrees. */
  async endCombat(): Promise<this> {
    const question = {
      window: { title: "COMBAT.EndTitle" },
      content: `<p>${game.i18n.localize("COMBAT.EndConfirmation")}</p>`,
    };
    if (await frame.foundry.applications.api.DialogV2.confirm({ ...question, modal: true })) await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    await this.update({
      turn: this.started ? 0 : null,
      combatants: this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    });
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula, updateTurn = true, messageOptions }: InitiativeOptions = {},
  ): Promise<this> {
    const current = this.combatant;
    const [updates, messages]: [Data[], Data[]] = [[], []];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      if (!combatant.isOwner) continue;
      const { actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({ actor, token, alias: name });
      const flavor = game.i18n.format("COMBAT.RollsInitiative", { name: escapeHTML(name) });
      const data = { speaker, flavor, flags: { core: { initiativeRoll: true } }, ...messageOptions };
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push((await roll.toMessage(data, { create: false, ...(hidden && modeOption("gm")) })) as Data);
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (updateTurn && current) await this.update({ turn: this.turns.indexOf(current) });
    await ChatMessage.createDocuments(messages);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      unrolled(this).map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: InitiativeOptions): Promise<this> {
    return this.rollInitiative(
      unrolled(this).flatMap(({ id, isNPC }) => (isNPC ? id : [])),
      options,
    );
  }
}

const unrolled = ({ combatants }: Combat): Combatant[] =>
  combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
