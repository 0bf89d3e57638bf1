import type { Data } from "../../core/utils.ts";
import { Panel } from "../api/panel.ts";
import { h, iconButton, valueOf } from "../dom.ts";
import { type Actor, host, localize, type TokenDoc } from "../host.ts";
import { notifications } from "../notifications.ts";
import { controlled, place, type Token } from "./token.ts";

/** Takes the selected tokens out of the fight if this one is in it, and otherwise adds them. */
async function toggleCombat(token: Token): Promise<unknown> {
  const documents = [...new Set([token, ...controlled])].map(({ document }) => document);
  const Class = host.getDocumentClass("Token");
  if (token.document.combatant) return Class.deleteCombatants(documents);
  return Class.createCombatants(documents).catch(({ message }: Error) => notifications.warn(message));
}

/** A signed number is a change. Any other number, or one after `=`, is the new value. */
function barInput(token: Token, name: string): HTMLElement {
  const bar = token.document.getBarAttribute(name);
  if (!bar) return h(`.attribute.${name}`);
  const onchange = async (event: Event): Promise<void> => {
    const typed = valueOf(event).trim();
    const value = Number(typed.replace(/^=/, ""));
    if (typed && Number.isFinite(value)) {
      await token.actor?.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(typed), bar.type === "bar");
    }
    hud.refresh();
  };
  const onfocus = (event: Event): void => (event.target as HTMLInputElement).select();
  const onkeydown = (event: KeyboardEvent): unknown => event.key === "Enter" && (event.target as HTMLElement).blur();
  const attributes = { type: "text", name, value: bar.value, "aria-label": bar.attribute, disabled: !bar.editable };
  return h(`.attribute.${name}`, {}, h("input", { ...attributes, onchange, onfocus, onkeydown }));
}

/** A click toggles a status, and a right click toggles it as an overlay. */
function statusPalette(actor: Actor): HTMLElement {
  const buttons = host.CONFIG.statusEffects
    .filter((status) => status.hud !== false)
    .map(({ id, name, img }) => {
      const toggle = (event: MouseEvent): Promise<unknown> => {
        event.preventDefault();
        return actor.toggleStatusEffect(id, { overlay: event.type === "contextmenu" });
      };
      const active = actor.statuses.has(id);
      const state = { class: active && "active", "aria-pressed": String(active), "data-status-id": id };
      const label = { type: "button", "aria-label": localize(name), "data-tooltip": true };
      return h(
        "button.control-icon.effect-control",
        { ...state, ...label, onclick: toggle, oncontextmenu: toggle },
        h("img", { src: img, alt: "" }),
      );
    });
  return h(".palette.status-effects", {}, ...buttons);
}

export class TokenHUD extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
  };

  object: Token | undefined;
  #showsPalette = false;

  get document(): TokenDoc | undefined {
    return this.object?.document;
  }

  get actor(): Actor | null | undefined {
    return this.object?.actor;
  }

  async bind(token: Token): Promise<void> {
    await this.close();
    this.object = token;
    await this.render({ force: true });
  }

  protected build(): HTMLElement[] {
    const token = this.object;
    if (!token) return [];
    const { document, actor } = token;
    const control = (
      action: string,
      label: string,
      glyph: string,
      active: boolean,
      run: () => unknown,
    ): HTMLElement => {
      const onclick = async (): Promise<void> => {
        await run();
        this.refresh();
      };
      return iconButton(label, glyph, {
        class: `control-icon${active ? " active" : ""}`,
        "data-action": action,
        onclick,
      });
    };
    const { DEFEATED } = host.CONFIG.specialStatusEffects;
    const hide = (): Promise<unknown> => document.update({ hidden: !document.hidden });
    const defeat = (): unknown => actor?.toggleStatusEffect(DEFEATED, { overlay: true });
    return [
      h(
        ".col.left",
        {},
        control("target", "Toggle Target State", "bullseye", token.isTargeted, () =>
          token.setTarget(!token.isTargeted, { releaseOthers: false }),
        ),
      ),
      h(".col.middle", {}, barInput(token, "bar2"), barInput(token, "bar1")),
      h(
        ".col.right",
        {},
        host.game.user.isGM && control("visibility", "Toggle Visibility State", "eye-slash", document.hidden, hide),
        control("effect", "Toggle Defeated", "skull", actor?.statuses.has(DEFEATED) ?? false, defeat),
        control(
          "togglePalette",
          "Assign Status Effects",
          "sun",
          this.#showsPalette,
          () => (this.#showsPalette = !this.#showsPalette),
        ),
        this.#showsPalette && actor && statusPalette(actor),
        control("combat", "Toggle Combat State", "shield-halved", Boolean(document.combatant), () =>
          toggleCombat(token),
        ),
      ),
    ];
  }

  override _insertElement(element: HTMLElement): void {
    this.object?.element.after(element);
  }

  override async _onRender(): Promise<void> {
    const token = this.object;
    if (token) place(this.element, token.scene, token.document.x, token.document.y, token.w, token.h);
  }

  override _onClose(): void {
    this.object = undefined;
    this.#showsPalette = false;
  }
}

export const hud = new TokenHUD();
