import { ActorModel } from "../data/actor-model.ts";

export class FlexEdgeToken extends TokenDocument {
  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.actor?.system instanceof ActorModel) await this.actor.system.placeToken(this, data);
  }
}
