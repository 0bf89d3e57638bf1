import { offeredTypes } from "../games.ts";

type Create = Parameters<typeof Item.createDialog>;

export class FlexEdgeItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = (CONFIG.Item.dataModels[data?.type] as { ART?: string } | undefined)?.ART;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    data?: Create[0],
    create?: Create[1],
    options?: Create[2],
  ): ReturnType<typeof Item.createDialog> {
    const types = offeredTypes(Item.TYPES, CONFIG.Item.dataModels);
    return super.createDialog(data, create, { types, ...options } as never);
  }
}
