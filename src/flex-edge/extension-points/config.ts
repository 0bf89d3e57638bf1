// `CONFIG.FLEX_EDGE`: the points at which other features, and modules, add to Flex Edge.
import type { CardAction, CardView } from "../../foundry/cards/card-model.ts";
import type { Waiting } from "../../foundry/cards/questions.ts";
import type { SheetClick } from "../../foundry/sheets/actor-sheet.ts";
import type { Fighter } from "../data/fighter.ts";
import type { HitCard, Row } from "../hits/hit-card.ts";
import type { TestCard } from "../test/test-card.ts";
import type { Hindrance } from "../rules/hindrance.ts";

/** More to show on a character's, opponent's or vehicle's sheet. */
export interface SheetPart {
  /** `tools` is the row of buttons at the foot; `main` comes before the skills. */
  slot: "main" | "tools";
  template: string;
  /** The template's context, or null to show nothing. `manual` is true for a GM, and for a player in Edit. */
  prepare(actor: Fighter, editable: boolean, manual: boolean): object | null;
  /** Answers `data-action` clicks, for owners. Those in `readerActions` are for observers too. */
  actions?: Record<string, (actor: Fighter, click: SheetClick) => unknown>;
  readerActions?: Record<string, (actor: Fighter, click: SheetClick) => unknown>;
}

/** More to show in the row of a settled hit. Its buttons are given the row's `data-target`. */
export interface HitRowPart {
  view(card: HitCard, hit: Row, victim: Fighter | null): CardView | null;
  actions: Record<string, CardAction<HitCard>>;
  /** What a settled row still waits for because of this part. */
  waiting?(card: HitCard, hit: Row): Waiting | null;
}

/** What a test was rolled for, such as treating a wound. Such a test cannot be turned into an attack or a healing. */
export interface Purpose {
  /** A line for the card, as plain text. */
  label(card: TestCard): string;
  /** Runs in the relay once the result may take effect, and again if it changes. It must be safe to repeat. */
  apply(card: TestCard): Promise<void>;
  /** Whether the roller's own tab may run `apply` when no GM is connected. */
  canApplyAlone?(card: TestCard): boolean;
  /** An applied result can no longer be changed. */
  isApplied(card: TestCard): boolean;
  /** Whether a hidden test has been applied by hand. Its result then follows its corrections. */
  hasResult?(card: TestCard): boolean;
  /** Whether `apply` has work left, for a GM who takes over. */
  isUnfinished?(card: TestCard): boolean;
  /** What else `label` and `isApplied` read, besides the document that the purpose names. */
  dependsOn?(card: TestCard): CardView["dependsOn"];
  /** Only the feature that owns this purpose may roll it. A macro that names it is refused. */
  reserved?: boolean;
}

export type HitStep = (card: HitCard, hit: Row, victim: Fighter) => Promise<void>;

export const FLEX_EDGE = {
  sheetParts: [] as SheetPart[],
  hitRowParts: [] as HitRowPart[],
  purposes: {} as Record<string, Purpose>,
  /** Each gives hindrances that an actor holds. Called while data is prepared: read the actor's own items only. */
  hindrances: [] as ((actor: Actor.Implementation) => Hindrance[])[],
  /** Each is a reason, besides 0 health, to be out of the fight. */
  outOfFight: [] as ((actor: Actor.Implementation) => boolean)[],
  /** Whether Disruptor, Vicious and Durable mean anything in this world. */
  criticalsOn: (): boolean => false,
  /** Awaited in order. Each must be safe to repeat. */
  steps: {
    /** On a GM's client, once a hit is settled and its card is public. With no GM, when one is back. */
    afterHit: [] as HitStep[],
    /** On a GM's client, when a hit for which `afterHit` ran is taken back. */
    beforeUndo: [] as HitStep[],
    /** On a GM's client, for each actor of a combat that has ended. */
    afterFight: [] as ((actor: Fighter) => Promise<void>)[],
    /** On the client of the owner who clicked Rest. */
    afterRest: [] as ((actor: Fighter) => Promise<void>)[],
  },
};
