import { criticalsOf, type HeldCritical } from "../../critical-cards/data/critical.ts";
import { allowAnotherTest, treat, viewHeld } from "../../critical-cards/treating/treat.ts";
import { isCharacter } from "../../flex-edge/data/character.ts";
import { type Fighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { CONDITION_ART, conditionsOf } from "../../flex-edge/data/statuses.ts";
import { askToRest, viewVitals } from "../../flex-edge/sheets/vitals.ts";
import { findActor, playersActors } from "../../foundry/base/actors.ts";
import { isRepeat } from "../../foundry/base/controls.ts";
import { leftOut } from "../../foundry/base/party.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { fillInsets, template } from "../../foundry/base/templates.ts";
import { canRead } from "../../foundry/base/visibility.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { openPage, pageOf, tonight } from "../../foundry/log/evening.ts";
import { openSheet } from "../../foundry/sheets/actor-sheet.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import { type FudgeActor, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { knownToUser } from "../../roll-for-fudge/data/changes.ts";
import { awardAdvance } from "../advancement/advances.ts";
import { callForTest } from "../calls/call-card.ts";
import { CallWindow, isPlayed, usuallyCalled } from "../calls/call-window.ts";
import { EveningWindow } from "./end-evening.ts";
import { askToPrint } from "../print/print-window.ts";
import { askWhoJoins, type Member, members, setMember } from "./members.ts";

/** Ignores the second click of a double click, which would award twice or leave out the next row too. */
function action(act: (data: DOMStringMap) => unknown): (event: PointerEvent, button: HTMLElement) => Promise<void> {
  return (event, button) => attempt(() => isRepeat(event) || act(button.dataset));
}

function gmAction(act: (data: DOMStringMap) => unknown): ReturnType<typeof action> {
  return action((data) => {
    requireGM();
    return act(data);
  });
}

/** Those whom the GM's buttons act on: the fighters, without the dead. */
function living(): Fighter[] {
  return members()
    .filter(isFighter)
    .filter((actor) => !actor.system.isDead);
}

function actorOf({ uuid = "" }: DOMStringMap): Actor.Implementation {
  return findActor(uuid) ?? refuse("FLEXEDGE.Refusal.stale");
}

/** Shows the whole party to everyone, live, and lets the GM act on all of it at once. */
export class PartyWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Party.title", icon: "fa-solid fa-people-group" },
    position: { width: 520 },
    actions: {
      openSheet: action((data) => openSheet(actorOf(data))),
      treat: action(({ uuid }) => treat(uuid)),
      allowTest: action(({ uuid }) => allowAnotherTest(uuid)),
      rest: gmAction(() => askToRest(living())),
      repairShields: gmAction(() => Promise.all(living().map(({ system }) => system.repairShields()))),
      award: gmAction((data) => awardAdvance((data.uuid ? [actorOf(data)] : living()).filter(isCharacter))),
      call: gmAction(() => callForTest(usuallyCalled())),
      prepareCall: gmAction(() => new CallWindow().render({ force: true })),
      leaveOut: gmAction((data) => setMember(actorOf(data), false)),
      putBack: gmAction((data) => setMember(actorOf(data), true)),
      print: action(() => askToPrint(members())),
      addAlly: gmAction(askWhoJoins),
      endEvening: gmAction(() => EveningWindow.open()),
      openEvening: action(() => openPage(tonight().previous)),
    },
  };
  static override PARTS = { window: { template: template("tools/party/party") } };

  readonly #redraw = (): void => void this.render();

  protected override async prepareWindow() {
    const all = members();
    const { rows, messages } = viewMembers(all);
    const absent = leftOut().filter(isPlayed);
    const read = (): string =>
      actorRows(members())
        .map(({ marks, label, img }) => marks + label + img)
        .join();
    // Any player's actor may be the best at treating a card.
    const actors = [...all, ...absent, ...playersActors()];
    this.watcher.dependOn(["Settings", "User", "Evening", { among: ["Actor", "Token"], read }, ...actors, ...messages]);
    const fighters = living();
    return {
      rows: await fillInsets(rows),
      isGM: game.user.isGM,
      mayRest: fighters.length > 0,
      mayRepair: fighters.some(({ system }) => system.brokenShields.length > 0),
      mayAward: fighters.some(isCharacter),
      mayCall: usuallyCalled().length > 0,
      lastEvening: pageOf(tonight().previous)?.name,
      leftOut: game.user.isGM && actorRows(absent),
    };
  }

  /** An actor that the GM drops anywhere on the page joins the party. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    // Unlinked vehicles are listed from the scene in view, so redraw when it changes.
    Hooks.on("canvasReady", this.#redraw);
    if (!game.user.isGM) return;
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const { type, uuid = "" } = dropped as { type?: string; uuid?: string };
      if (type === "Actor") void attempt(async () => setMember((await fromUuid(uuid)) as Actor.Implementation, true));
    });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    Hooks.off("canvasReady", this.#redraw);
  }
}

function isUnreadable(id: string): boolean {
  const message = game.messages.get(id);
  return message !== undefined && !canRead(message, game.user);
}

/** A drawn card has the id of its message. The GM sees every card, as on the sheet. */
function viewCriticals(actor: Fighter) {
  const view = (held: HeldCritical) => ({
    ...viewHeld(held),
    // Showing that the try failed would give away the hidden test.
    ...(isUnreadable(held.system.testId) && { state: "rolled", chance: false }),
  });
  return criticalsOf(actor)
    .filter(({ id }) => game.user.isGM || !isUnreadable(id ?? ""))
    .map(view);
}

function viewFighter(actor: Fighter) {
  return {
    ...viewVitals(actor),
    conditions: conditionsOf(actor).map((id) => ({ id, img: CONDITION_ART[id] })),
    cards: viewCriticals(actor),
    mayAdvance: isCharacter(actor),
    advances: isCharacter(actor) && actor.system.advances,
  };
}

/** Leaves out the points and skills that came from hidden rolls. */
function viewFudge(actor: FudgeActor) {
  const { points, skills } = knownToUser(actor);
  return { fudge: true, points, skills: skills.map(({ name, system }) => ({ name, level: system.level })) };
}

/** The cards whose audience decides what a Fudge character's row shows. */
function rollsOf({ system: { replay } }: FudgeActor): string[] {
  return [...replay.changes.map(({ entry }) => entry), ...replay.state.secrets].flatMap(({ message }) => message || []);
}

/** The rows, and the messages on which they depend. */
function viewMembers(members: Member[]) {
  const rows = actorRows(members).map(({ value: actor, ...row }) => ({
    ...row,
    mayOpen: actor.testUserPermission(game.user, "LIMITED"),
    ...(isFudge(actor) ? viewFudge(actor) : viewFighter(actor)),
  }));
  const cards = members.flatMap(criticalsOf).flatMap(({ id, system }) => [id, system.testId]);
  return {
    rows,
    messages: [...cards, ...new Set(members.filter(isFudge).flatMap(rollsOf))].map((id) => `ChatMessage.${id}`),
  };
}
