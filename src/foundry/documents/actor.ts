import { ActorModel } from "../data/actor-model.ts";
import { offeredTypes } from "../games.ts";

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
