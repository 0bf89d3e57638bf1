// Every list of actors: the fallen are marked and come last, and pointing at a row marks its token.
import { findActor } from "../base/actors.ts";
import { t } from "../base/i18n.ts";
import { appearanceFor, tokenOf } from "../base/sight.ts";
import { ActorModel } from "../data/actor-model.ts";

/** An actor in a list. A template puts `marks` in the row's `data-marks`. */
export interface ActorRow<Listed> {
  value: Listed;
  label: string;
  img: string;
  /** Blank unless it is out of the fight. */
  note: string;
  marks: string;
}

function isOut({ system }: Actor.Implementation): boolean {
  return system instanceof ActorModel && system.isOut;
}

/** Each actor once, as this user sees it, without those of whom they may not know. */
export function actorRows<Listed extends Actor.Implementation>(actors: Iterable<Listed>): ActorRow<Listed>[] {
  return [...new Set(actors)]
    .toSorted((a, b) => Number(isOut(a)) - Number(isOut(b)))
    .flatMap((actor) => {
      const { name, img, unseen } = appearanceFor(actor);
      const note = isOut(actor) ? t("FLEXEDGE.Sheet.out") : "";
      return unseen ? [] : { value: actor, label: name, img, note, marks: actor.uuid };
    });
}

/** What the combat tracker calls on a token for its own rows. */
interface Hoverable {
  _onHoverIn(event: Event, options: { hoverOutOthers: boolean }): void;
  _onHoverOut(event: Event): void;
  destroyed?: boolean;
}

let marked: Hoverable | undefined;

/** For a closed `<select>`, use its selected option. */
function rowAt({ type, target }: Event): HTMLElement | null | undefined {
  if (type === "focusout" || type === "pointerleave") return null;
  const pointed = (target as HTMLSelectElement).selectedOptions?.[0] ?? (target as Element);
  return pointed.closest?.<HTMLElement>("[data-marks]");
}

function markToken(event: Event): void {
  const row = rowAt(event);
  const actor = row && findActor(row.dataset.marks ?? "");
  const token = actor && !appearanceFor(actor).unseen ? tokenOf(actor)?.object : null;
  const wanted = token?.visible ? (token as unknown as Hoverable) : undefined;
  if (wanted === marked) return;
  if (!marked?.destroyed) marked?._onHoverOut(event);
  marked = wanted;
  marked?._onHoverIn(event, { hoverOutOthers: true });
}

function listen(place: EventTarget): void {
  for (const type of ["pointerover", "pointerleave", "focusin", "focusout", "input"]) {
    place.addEventListener(type, markToken);
  }
}

export function registerActorRows(): void {
  listen(document);
  // V14 can move a window to another page. An element keeps a listener once, however often it is added.
  Hooks.on("renderApplicationV2", ({ element }) => listen(element));
}
