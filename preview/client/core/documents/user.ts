import { getProperty } from "../../../common/objects.ts";
import { hasPermission, isGM, PERMISSIONS, ROLES } from "../../../common/permissions.ts";
import type { Schema } from "../data/compound-fields.ts";
import { showDiff } from "../data/diff.ts";
import * as fields from "../data/document-fields.ts";
import { ObjectField } from "../data/simple-fields.ts";
import { game, type Placeable } from "../state.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Macro } from "./macro.ts";

class UserTargets extends Set<Placeable> {
  get ids(): string[] {
    return [...this].map(({ document }) => document.id);
  }

  first(): Placeable | undefined {
    return [...this][0];
  }
}

const SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

export class User extends ClientDocument {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<number, string>;
  active = false;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...fields.commonFields(),
      name: fields.nameField(),
      role: fields.integerField(ROLES.PLAYER, { choices: Object.values(ROLES) }),
      avatar: fields.imageField(),
      character: new fields.ForeignDocumentField("Actor"),
      color: fields.textField(),
      pronouns: fields.textField(),
      hotbar: new ObjectField(),
      permissions: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  hasRole(role: string | number, { exact = false } = {}): boolean {
    const wanted = typeof role === "string" ? Number(getProperty(ROLES, role)) : role;
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission: string): boolean {
    return hasPermission(this._source, permission);
  }

  can(action: string | number): boolean {
    return action in PERMISSIONS ? this.hasPermission(String(action)) : this.hasRole(action);
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    return SLOTS.slice((page - 1) * 10, page * 10).map((slot) => ({
      slot,
      macro: game.macros.get(this.hotbar[slot]) ?? null,
    }));
  }

  async assignHotbarMacro(
    macro: Macro | null,
    given?: number | string,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<unknown> {
    const slot = given ? Number(given) : SLOTS.find((free) => !this.hotbar[free]);
    if (!slot || !SLOTS.includes(slot)) throw new Error("Invalid Hotbar slot requested");
    const put = (at: number, id: string | undefined): object => (id ? { [at]: id } : { [`-=${at}`]: null });
    const swapped = fromSlot && Number(fromSlot) !== slot ? put(fromSlot, this.hotbar[slot]) : {};
    return this.update(showDiff({ hotbar: { ...swapped, ...put(slot, macro?.id) } }));
  }
}
