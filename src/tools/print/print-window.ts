// The ways to print: a window for users, and `printable` for macros.
import { deckKey } from "../../critical-cards/decks/decks.ts";
import { DECKS } from "../../critical-cards/rules/decks.ts";
import { plays } from "../../foundry/base/games.ts";
import { t } from "../../foundry/base/i18n.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { type Inset, loadPartials, template } from "../../foundry/base/templates.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import { cardsOf, type FightMember, fightPage, isActorOrTable, mayRead, type Printable, rulesCard } from "./cards.ts";
import { layOut } from "./layout.ts";

const ICON = "fa-solid fa-print";

/** A whole HTML page of these documents, with no rules card and no backs. */
export async function printable(documents: Printable | Printable[]): Promise<string> {
  const cards = (await Promise.all([...new Set([documents ?? []].flat())].map(cardsOf))).flat();
  if (cards.length === 0) refuse("FLEXEDGE.Print.nothing");
  const frame = await layOut(cards);
  const html = frame.contentDocument?.documentElement.outerHTML;
  frame.remove();
  return `<!doctype html>\n${html}`;
}

/** A line of the print window. */
interface PrintChoice {
  label: string;
  chosen: boolean;
  isDeck?: boolean;
  cards(): Promise<Inset[]>;
}

/** Asks what to print, and then opens the browser's print dialog. */
class PrintWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { title: "FLEXEDGE.Print.title", icon: ICON } };
  static override PARTS = { window: { template: template("tools/print/window") } };

  readonly #choices: PrintChoice[];
  readonly #extras = { rules: false, backs: false };

  constructor(choices: PrintChoice[]) {
    super();
    this.#choices = choices;
  }

  protected override prepareWindow() {
    return {
      ...this.#extras,
      choices: this.#choices,
      offersRules: plays("flexEdge"),
      offersBacks: this.#choices.some(({ isDeck }) => isDeck),
    };
  }

  protected override onChange(name: string, value: string | number | boolean): void {
    const choice = this.#choices[Number(name)];
    if (choice) choice.chosen = Boolean(value);
    else Object.assign(this.#extras, { [name]: value });
  }

  protected override async onSubmit(): Promise<void> {
    const chosen = this.#choices.filter((choice) => choice.chosen);
    const cards = (await Promise.all(chosen.map((choice) => choice.cards()))).flat();
    if (this.#extras.rules) cards.push(rulesCard());
    if (cards.length === 0) refuse("FLEXEDGE.Print.nothing");
    // Some browsers return from `print` before they have read the page, so a frame stays until the next one.
    document.querySelector(".fe-print-frame.sent")?.remove();
    const frame = await layOut(cards, this.#extras.backs);
    frame.classList.add("sent");
    frame.contentWindow?.print();
  }
}

/** Opens the print window with these documents ticked, and the others on offer. It lists only those that the user may read. */
export function askToPrint(ticked: unknown[], others: unknown[] = []): Promise<unknown> {
  const documents = [...new Set([...ticked, ...others])].filter(isActorOrTable).filter(mayRead);
  const choices = documents.map((document) => ({
    label: document.name,
    chosen: ticked.includes(document),
    isDeck: document instanceof RollTable,
    cards: () => cardsOf(document),
  }));
  return new PrintWindow(choices).render({ force: true });
}

/** Opens the print window for a fight that need not be a combat yet. */
export function askToPrintFight(members: FightMember[]): Promise<unknown> {
  const choice = { label: t("FLEXEDGE.Print.fight"), chosen: true, cards: async () => [await fightPage(members)] };
  return new PrintWindow([choice]).render({ force: true });
}

/** The critical decks in the same compendium as a table, or else in the world. */
async function decksBeside({ pack }: RollTable.Implementation): Promise<RollTable.Implementation[]> {
  const tables = pack ? ((await game.packs.get(pack)?.getDocuments()) as RollTable.Implementation[]) : [...game.tables];
  return DECKS.flatMap((key) => tables.find((table) => deckKey(table) === key) ?? []);
}

/** Adds Print to the header menu of every actor's and table's sheet, including a module's. */
export function registerPrint(): void {
  loadPartials(
    template("tools/print/print-boxes"),
    template("tools/print/print-fighter"),
    template("tools/print/print-roll"),
    template("tools/print/print-vitals"),
  );
  Hooks.on("getHeaderControlsDocumentSheetV2", ({ document }, controls) => {
    if (!isActorOrTable(document) || !mayRead(document)) return;
    const open = async () => askToPrint([document], document instanceof RollTable ? await decksBeside(document) : []);
    const control = {
      action: "flexEdgePrint",
      icon: ICON,
      label: "FLEXEDGE.Print.title",
      onClick: () => attempt(open),
    };
    // V13's typings mistake the list for one entry.
    (controls as unknown as (typeof control)[]).push(control);
  });
}
