import { clamp } from "../../common/rules/numbers.ts";
import { offeredTypes } from "../base/games.ts";
import { ActorModel } from "../data/actor-model.ts";
import { ItemModel } from "../data/item-model.ts";
import type { Changes } from "../data/system-model.ts";
import { type Edited, inOrder, isFromLog, logEdits } from "../log/log.ts";

type Create = Parameters<typeof Actor.createDialog>;

/** Hands default art, the types on offer and edits of a token's bar to the actor's model. */
export class FlexEdgeActor extends Actor {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = (CONFIG.Actor.dataModels[data?.type] as { ART?: string } | undefined)?.ART;
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  /** V14 passes a fourth argument, which the typings lack. */
  static override createDialog(
    data?: Create[0],
    create?: Create[1],
    options?: Create[2],
    ...rest: []
  ): ReturnType<typeof Actor.createDialog> {
    const types = offeredTypes(Actor.TYPES, CONFIG.Actor.dataModels);
    return super.createDialog(data, create, { types, ...options } as never, ...rest);
  }

  /** An item that is put away gives nothing, and that includes its effects. */
  override *allApplicableEffects(): Generator<ActiveEffect.Implementation, void, undefined> {
    for (const effect of super.allApplicableEffects()) {
      const { system } = effect.parent ?? {};
      if (!(system instanceof ItemModel) || system.isReady) yield effect;
    }
  }

  /** A hand edit is logged as a difference, so it must start from the result of this tab's earlier changes. */
  override update(...[data, options]: Parameters<Actor["update"]>): Promise<this | undefined> {
    const isEdit = Object.keys(data ?? {}).some((key) => key.startsWith("system")) && !isFromLog(options);
    return isEdit ? inOrder(this, () => super.update(data, options)) : super.update(data, options);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const bar: unknown = foundry.utils.getProperty(this.system, attribute);
    if (this.system instanceof ActorModel && isBar && bar instanceof Object && "value" in bar && "max" in bar) {
      // As in Foundry, a listener may cancel the edit, or change what it would write.
      const path = `system.${attribute}.value`;
      const wanted = clamp(isDelta ? Number(bar.value) + value : value, 0, Number(bar.max));
      const updates = { [path]: wanted };
      // The typings give this hook no actor, which Foundry passes.
      const hooks = Hooks as unknown as { call(name: string, ...args: unknown[]): boolean };
      if (!hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)) return this;
      const { [path]: given = wanted, ...others } = updates;
      const edited = await this.system.editBar(
        attribute,
        given === wanted ? value : given,
        isDelta && given === wanted,
      );
      if (!edited || Object.keys(others).length > 0) await this.update(edited ? others : updates);
      return this;
    }
    if (this.system instanceof ActorModel && (await this.system.editBar(attribute, value, isDelta))) return this;
    return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
  }
}

type CreateItem = Parameters<typeof Item.createDialog>;

/** Takes its default art, and the types on offer, from the items' models. */
export class FlexEdgeItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = (CONFIG.Item.dataModels[data?.type] as { ART?: string } | undefined)?.ART;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    data?: CreateItem[0],
    create?: CreateItem[1],
    options?: CreateItem[2],
    ...rest: []
  ): ReturnType<typeof Item.createDialog> {
    const types = offeredTypes(Item.TYPES, CONFIG.Item.dataModels);
    return super.createDialog(data, create, { types, ...options } as never, ...rest);
  }
}

/** A token whose bars can be edited, and whose actor's model is told when it is placed. */
export class FlexEdgeToken extends TokenDocument {
  /** Foundry locks a bar whose value is derived, but `editBar` knows what to store. */
  override getBarAttribute(
    name: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(name, options);
    if (bar?.type === "bar" && this.actor?.system instanceof ActorModel) bar.editable = true;
    return bar;
  }

  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.actor?.system instanceof ActorModel) await this.actor.system.placeToken(this, data);
  }

  /** A macro may edit an unlinked token's actor through its delta, which that actor is not told of. */
  protected override async _preUpdate(
    changes: TokenDocument.UpdateData,
    options: TokenDocument.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { system } = (changes.delta ?? {}) as Changes<Edited>;
    if (system && !system.log && this.actor?.isToken && this.actor.system instanceof ActorModel)
      await logEdits(this.actor, system, options);
  }
}
