import { type Results, runContracts } from "./harness.ts";
import { writeReport } from "./report.ts";

export const MODULE_ID = "flex-edge-check";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

// Kept outside the window, which may be closed and opened again during a run.
const state: { running: boolean; results?: Results; screen?: CheckScreen } = { running: false };

async function run(this: CheckScreen): Promise<void> {
  if (state.running) return;
  const { activeGM } = game.users;
  if (!activeGM.isSelf) {
    ui.notifications.warn("FLEXEDGE.CheckModule.otherGM", { format: { name: activeGM.name } });
    return;
  }
  state.running = true;
  await this.render();
  try {
    // A render would take the focus that some contracts look at.
    const show = (value: number, max: number) =>
      Object.assign(state.screen?.element?.querySelector("progress") ?? {}, { max, value });
    state.results = await runContracts(show);
  } finally {
    state.running = false;
    await state.screen?.render({ force: true });
  }
}

async function copy(this: CheckScreen): Promise<void> {
  await game.clipboard.copyPlainText(this.element.querySelector("textarea").value);
  ui.notifications.info(game.i18n.localize("FLEXEDGE.CheckModule.copied"));
}

function decline(this: CheckScreen): Promise<unknown> {
  return this.close();
}

/** Asks, runs the contracts at one click, and shows the report. */
export class CheckScreen extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: MODULE_ID,
    classes: [MODULE_ID],
    window: { title: "FLEXEDGE.CheckModule.title", icon: "fa-solid fa-list-check" },
    position: { width: 560, height: "auto" },
    actions: { run, copy, decline },
  };

  static PARTS = { screen: { template: `modules/${MODULE_ID}/screen.hbs` } };

  async _prepareContext(options): Promise<object> {
    state.screen = this;
    const { running, results } = state;
    const failed = results?.outcomes.filter(({ failure }) => failure !== undefined).length ?? 0;
    return {
      ...(await super._prepareContext(options)),
      running,
      question: game.i18n.format("FLEXEDGE.CheckModule.question", { world: game.world.title }),
      ...(results && {
        report: writeReport(results),
        held: results.outcomes.length - failed,
        failed,
        clean: results.leftBehind.length === 0,
      }),
    };
  }
}
