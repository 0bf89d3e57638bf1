import { nameOf } from "../base/actors.ts";
import type { Game } from "../base/games.ts";
import { t } from "../base/i18n.ts";
import { warn } from "../base/refusal.ts";
import { ActorModel } from "./actor-model.ts";
import { text } from "./fields.ts";
import { SystemModel, withFields } from "./system-model.ts";

const itemFields = () => ({
  /** Identifies content from the packs, whatever its name or language. */
  slug: text(),
});

/** What all items share, whatever their game. */
export class ItemModel extends withFields(SystemModel<Item.Implementation>, itemFields) {
  static GAME: Game;
  /** The icon of a new item. */
  static ART: string;

  /** Its numbers and marks as short phrases, for the card that shows it. */
  get traits(): string[] {
    return [];
  }

  /** Whether it counts for its holder now. */
  get isReady(): boolean {
    return true;
  }

  /** Whether nothing more can be done about it until its holder has had a Rest. */
  get awaitsRest(): boolean {
    return false;
  }

  /** False if the links in its text work only on the card of a use. */
  get hasLiveLinks(): boolean {
    return true;
  }

  /** Whether it has killed its holder, whom nothing then heals. */
  get hasKilled(): boolean {
    return false;
  }

  /** For an item that has a quantity: adds a difference that was typed, such as `+3`. */
  changeQuantity?(by: number): Promise<void>;

  protected override async _preCreate(
    data: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data as never, options, user)) === false) return false;
    const { actor, name, type } = this.parent;
    if (!(actor?.system instanceof ActorModel) || actor.system.canHold(type)) return;
    warn("FLEXEDGE.Refusal.cannotHold", { actor: nameOf(actor), name, type: t(`TYPES.Item.${type}`) });
    return false;
  }
}
