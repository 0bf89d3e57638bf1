import { ActorModel } from "../data/actor-model.ts";

/** The party acts first, then everyone else. */
function sideInitiative({ actor }: Combatant.Implementation): number {
  return actor?.system instanceof ActorModel && actor.system.onPartySide ? 2 : 1;
}

/** A combatant whose initiative follows from its side, with no roll. */
export class FlexEdgeCombatant extends Combatant {
  protected override _getInitiativeFormula(): string {
    return String(sideInitiative(this));
  }

  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    this.updateSource({ initiative: this.initiative ?? sideInitiative(this) });
  }
}

/** Steps that are awaited before a combat is deleted. A hook would not do, since Foundry does not await hooks. */
export const beforeCombatEnds: ((combat: Combat.Implementation) => Promise<void>)[] = [];

/** A combat that rolls no initiative, and runs `beforeCombatEnds` when it is deleted. */
export class FlexEdgeCombat extends Combat {
  protected override async _preDelete(
    options: Combat.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    for (const step of beforeCombatEnds) await step(this);
  }

  /** Nothing is rolled, so nothing is posted. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const updates = [ids].flat().flatMap((id) => {
      const combatant = this.combatants.get(id);
      return combatant?.isOwner ? { _id: id, initiative: sideInitiative(combatant) } : [];
    });
    if (updates.length) await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }
}
