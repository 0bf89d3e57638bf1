import { offeredTypes } from "../base/games.ts";
import { ActorModel } from "../data/actor-model.ts";

type Create = Parameters<typeof Actor.createDialog>;

export class FlexEdgeActor extends Actor {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = (CONFIG.Actor.dataModels[data?.type] as { ART?: string } | undefined)?.ART;
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    data?: Create[0],
    create?: Create[1],
    options?: Create[2],
  ): ReturnType<typeof Actor.createDialog> {
    const types = offeredTypes(Actor.TYPES, CONFIG.Actor.dataModels);
    return super.createDialog(data, create, { types, ...options } as never);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (this.system instanceof ActorModel && (await this.system.editBar(attribute, value, isDelta))) return this;
    return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
  }
}

type CreateItem = Parameters<typeof Item.createDialog>;

export class FlexEdgeItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = (CONFIG.Item.dataModels[data?.type] as { ART?: string } | undefined)?.ART;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    data?: CreateItem[0],
    create?: CreateItem[1],
    options?: CreateItem[2],
  ): ReturnType<typeof Item.createDialog> {
    const types = offeredTypes(Item.TYPES, CONFIG.Item.dataModels);
    return super.createDialog(data, create, { types, ...options } as never);
  }
}
