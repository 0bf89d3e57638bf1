import { ActorModel } from "../data/actor-model.ts";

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
}
