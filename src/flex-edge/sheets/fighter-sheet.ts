import { isRepeat } from "../../foundry/base/controls.ts";
import { attempt } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { render } from "../../foundry/base/templates.ts";
import { showClicked } from "../../foundry/interface/item-card.ts";
import { BaseActorSheet, ownerAction, type SheetClick, viewEffects } from "../../foundry/sheets/actor-sheet.ts";
import { abilitiesOf, isAbility } from "../data/ability.ts";
import type { Fighter } from "../data/fighter.ts";
import { isGear } from "../data/gear.ts";
import { isOpponent } from "../data/opponent.ts";
import { isSkill } from "../data/skill.ts";
import { isOnlyConditions } from "../data/statuses.ts";
import { isVehicle } from "../data/vehicle.ts";
import { FLEX_EDGE, type SheetPart } from "../extension-points/config.ts";
import { askToGive } from "../gear/drops.ts";
import { handOver } from "../gear/give.ts";
import { isNewSkill } from "../guessing/items.ts";
import type { Situation } from "../rules/pool.ts";
import { rollClicked } from "../test/click.ts";
import { Tester } from "../test/plan.ts";
import { addItem, correctGuess, ITEM_ACTIONS, showGuess, viewAdding } from "./add-item.ts";
import { CrewRows } from "./crew-rows.ts";
import { abilityRow, addAbility, gearRow, skillRow, toggleGearFields, useOne, viewStack } from "./item-rows.ts";
import { askToRest, toggleCondition, viewConditions, viewVitals } from "./vitals.ts";

const fighterAction = ownerAction<FighterSheet>;

/** What the sheets of characters, opponents and vehicles share. */
export abstract class FighterSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 500, height: 720 },
    actions: {
      roll: fighterAction((sheet, click) => sheet.#roll(click, click.event.shiftKey)),
      prepareRoll: fighterAction((sheet, click) => sheet.#roll(click, true)),
      addItem: fighterAction(({ actor }, { button, data }) =>
        (data.type === "ability" ? addAbility : addItem)(actor, button),
      ),
      correctGuess: fighterAction(({ actor }, { data }) => correctGuess(actor, data.mark)),
      acceptGuess: fighterAction(({ actor }) => showGuess(actor)),
      stow: fighterAction((_sheet, { item }) => isGear(item) && item.system.save({ stowed: !item.system.stowed })),
      showItem: showClicked,
      toggleGearFields: fighterAction((_sheet, { item }) => toggleGearFields(item)),
      useOne: fighterAction((_sheet, { item }) => isGear(item) && useOne(item)),
      give: fighterAction((_sheet, { item }) => isGear(item) && askToGive(item)),
      setHealth: fighterAction(({ system }, { data }) => system.save({ health: { value: Number(data.value) } })),
      setArmor: fighterAction(({ system }, { data }) => system.setArmorLeft(Number(data.value))),
      setUses: fighterAction(
        (_sheet, { item, data }) => isAbility(item) && item.system.setUsesLeft(Number(data.value)),
      ),
      setLevel: fighterAction(
        ({ actor }, { data }) =>
          (isOpponent(actor) || isVehicle(actor)) && actor.system.save({ level: Number(data.value) }),
      ),
      toggleCondition: fighterAction(({ fighter }, { data }) => toggleCondition(fighter, data.condition)),
      rest: fighterAction(({ fighter }) => askToRest([fighter])),
      refreshArmor: fighterAction(({ system }) => system.refreshArmor()),
      repairShield: fighterAction((sheet, { button }) => sheet.#crew.repair(button) ?? sheet.system.repairShields()),
      ...Object.fromEntries(
        Object.entries(ITEM_ACTIONS).map(([name, act]) => [
          name,
          fighterAction((_sheet, { item, button }) => act(item, button)),
        ]),
      ),
    },
  };

  readonly #crew = new CrewRows();

  /** The sheet's actor, typed as a fighter. */
  get fighter(): Fighter {
    return this.actor as Fighter;
  }

  /** The model of the sheet's actor. */
  get system(): Fighter["system"] {
    return this.fighter.system;
  }

  /** The part of the context that is specific to this type of actor. */
  protected abstract prepareType(tester: Tester): object | Promise<object>;

  protected override async prepareActor() {
    const tester = new Tester(this.fighter);
    const rowOf = async <Row>(item: Item.Implementation, row: Row) => ({
      ...row,
      img: item.img,
      stack: isGear(item) && viewStack(item),
      about: await this.about(item),
    });
    return {
      vitals: viewVitals(this.fighter),
      conditions: viewConditions(this.fighter),
      effects: viewEffects(this.fighter, isOnlyConditions),
      skills: await Promise.all(
        tester.kit.skills.map((skill) => rowOf(skill, skillRow(tester, skill, this.edits(skill)))),
      ),
      gear: await Promise.all(tester.kit.gear.map((piece) => rowOf(piece, gearRow(tester, piece, this.edits(piece))))),
      abilities: await Promise.all(
        abilitiesOf(this.actor).map((ability) =>
          rowOf(ability, abilityRow(this.fighter, ability, this.edits(ability))),
        ),
      ),
      adding: this.isEditable && viewAdding(this.fighter),
      vehicles: this.#crew.view(this.fighter),
      mainParts: await this.#renderParts("main"),
      toolParts: await this.#renderParts("tools"),
      ...(await this.prepareType(tester)),
    };
  }

  /** Anyone may drop gear on a sheet to give it, even without owning the actor. Other drops check ownership later. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const isOwn = item.actor?.uuid === this.actor.uuid;
    if (isSkill(item) && !isOwn && !isNewSkill(this.actor, item.name)) return null;
    if (!isGear(item) || isOwn) {
      return this.isEditable ? ((await super._onDropItem(event, item)) ?? null) : null;
    }
    let stack: Item.Implementation | undefined;
    await attempt(async () => (stack = await handOver(item, this.actor)));
    return stack ?? null;
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    showGuess(this.actor);
  }

  protected override _onChangeForm(config: never, event: Event): void {
    if (this.#crew.pickSkill(event.target as HTMLSelectElement)) void this.render();
    else super._onChangeForm(config, event);
  }

  /** Runs the actions of the sheet parts that other features and modules add. */
  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    // Foundry sends a right click here too.
    if (event.button !== 0) return;
    const name = button.dataset.action ?? "";
    for (const { actions, readerActions } of FLEX_EDGE.sheetParts) {
      const action = readerActions?.[name] ?? (this.isEditable ? actions?.[name] : undefined);
      if (action && !isRepeat(event)) void attempt(() => action(this.fighter, this.clickOn(event, button)));
    }
  }

  #renderParts(slot: SheetPart["slot"]): Promise<string[]> {
    const parts = FLEX_EDGE.sheetParts.filter((part) => part.slot === slot);
    return Promise.all(
      parts.flatMap((part) => {
        const context = part.prepare(this.fighter, this.isEditable, this.showsManualTools);
        return context ? render(part.template, context) : [];
      }),
    );
  }

  async #roll({ item, data, button }: SheetClick, inDialog: boolean): Promise<unknown> {
    const attack = button.closest("[data-attack]") !== null;
    const clicked = this.#crew.testOf(this.fighter, button) ?? item ?? { attack };
    return rollClicked(this.fighter, clicked, (data.situation ?? "normal") as Situation, inDialog);
  }
}
