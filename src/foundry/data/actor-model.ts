import { findActor } from "../base/actors.ts";
import type { Game } from "../base/games.ts";
import { type Edited, logEdits, replay } from "../log/log.ts";
import type { Entry, Log, NewEntry } from "../log/rules/replay.ts";
import type { StoryLine } from "../log/rules/story.ts";
import { group, html, keyed, text } from "./fields.ts";
import { type Changes, SystemModel, withFields } from "./system-model.ts";

/** The part of a prototype token that a type of actor sets. */
export type TokenDefaults = foundry.data.PrototypeToken.CreateData;

const actorFields = () => ({
  /** Identifies content from the packs, whatever its name or language. */
  slug: text(),
  description: html(),
  /** See `foundry/log/`. `owner` is the key prefix of the actor that last wrote here. A copy starts from those entries. */
  log: group({ owner: text(), entries: keyed<unknown>() }),
  /** See `foundry/log/story.ts`. */
  story: keyed<StoryLine>(),
});

/** What the document classes may ask of any actor, whatever its game. */
export abstract class ActorModel extends withFields(SystemModel<Actor.Implementation>, actorFields) {
  static GAME: Game;
  /** The portrait and token of a new actor. */
  static ART: string;
  /** The Item types that it can hold. */
  static ITEMS: readonly string[];

  /** Its log, replayed. */
  declare replay: Log;

  /** The state that its stored values show. `copied` is the state of the actor that it is a copy of, if any. */
  abstract startingState(copied?: unknown): unknown;

  /** The game's rule for one entry of the log: the state after it, or null if it cannot be honoured. */
  abstract applyEntry(state: unknown, entry: Entry, order: number): unknown;

  /** The values to store for a state, which modules read. `edited` is the rest of the same update. */
  abstract storedValues(state: unknown, edited: Edited): Edited;

  /** The entries that a hand edit amounts to. Null if it touches none of the values that the log decides. */
  abstract entriesFor(edited: Edited): NewEntry[] | null;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.replay = replay(this);
  }

  /** Whether it fights on the party's side, which acts first. */
  abstract get onPartySide(): boolean;

  /** Whether it is out of the fight. A game with no health knows only Foundry's own mark. */
  get isOut(): boolean {
    return this.parent.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  /** How its tokens start. */
  protected abstract get tokenDefaults(): TokenDefaults;

  /** Defaults for a new actor. `given` holds the paths that its creator set, which the defaults do not override. */
  protected startingData(_given: object): object {
    return { prototypeToken: this.tokenDefaults };
  }

  /** What a duplicate changes. Its tokens bear its own name, unless the original's are in disguise. */
  protected duplicateData(original: Actor.Implementation): object {
    const { name, prototypeToken } = this.parent;
    return prototypeToken.name === original.name ? { prototypeToken: { name } } : {};
  }

  /** Whether an Item of this type may be put on it. */
  canHold(type: string): boolean {
    return (this.constructor as typeof ActorModel).ITEMS.includes(type);
  }

  /** Applies an edit of a token's bar. Resolves to false to leave it to Foundry. */
  async editBar(_attribute: string, _value: number, _isDelta: boolean): Promise<boolean> {
    return false;
  }

  /** Called before one of its tokens is first saved. `data` is what the token was created from. */
  async placeToken(_token: TokenDocument.Implementation, _data: object): Promise<void> {}

  protected override async _preCreate(
    data: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data as never, options, user)) === false) return false;
    const given = foundry.utils.flattenObject(data);
    const defaults = Object.entries(foundry.utils.flattenObject(this.startingData(given)));
    this.parent.updateSource(Object.fromEntries(defaults.filter(([path]) => !(path in given))));
    // An import from a compendium keeps the mark of having once been a duplicate.
    const original = (options as { keepId?: boolean }).keepId
      ? null
      : findActor(this.parent._stats.duplicateSource ?? "");
    if (original) this.parent.updateSource(this.duplicateData(original));
  }

  protected override async _preUpdate(
    changes: Changes<Edited>,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes as never, options, user)) === false) return false;
    await logEdits(this.parent, changes.system, options);
  }
}
