import { isSeat, USERS } from "../common/documents.ts";
import { readLag } from "../common/lag.ts";
import { connect, listen } from "./core/connection.ts";
import { controls } from "./core/controls.ts";
import { Roll } from "./core/dice/roll.ts";
import { DiceTerm } from "./core/dice/terms.ts";
import { applyChange } from "./core/documents/changes.ts";
import { createGame, loadSettings, loadWorld, labelTypes, setPresence } from "./core/game.ts";
import { lag, language, seat } from "./core/generation.ts";
import { DOCUMENT_CLASSES, installGlobals } from "./core/globals.ts";
import { Hooks } from "./core/hooks.ts";
import { loadLanguages, loadScripts, loadStyles } from "./core/packages.ts";
import { deliver } from "./core/socket.ts";
import { frame, game } from "./core/state.ts";
import { guardClasses } from "./core/strict.ts";
import { Token } from "./ui/canvas/token.ts";
import { installUi, renderUi } from "./ui/install.ts";

function checkAddress(): void {
  const query = new URLSearchParams(location.search);
  if (!isSeat(seat)) throw new Error(`There is no user "${seat}". Choose one of ${Object.keys(USERS).join(", ")}.`);
  if (!["13", "14", null].includes(query.get("foundry"))) throw new Error("Choose foundry=13 or foundry=14.");
  if (!["on", "off", null].includes(query.get("canvas"))) throw new Error("Choose canvas=on or canvas=off.");
  if (!readLag(lag)) throw new Error("Give the lag in milliseconds, up to 10000: lag=150 or lag=20-200.");
}

async function boot(): Promise<void> {
  checkAddress();
  const welcome = await connect();
  const languages = new Set([
    "en",
    ...[welcome.system, ...welcome.modules].flatMap((it) => it.languages ?? []).map(({ lang }) => lang),
  ]);
  if (!languages.has(language))
    throw new Error(`There is no language "${language}". Choose one of ${[...languages].join(", ")}.`);
  document.documentElement.lang = language;

  createGame(welcome);
  installGlobals();
  loadSettings(welcome);
  installUi();
  guardClasses({ ...DOCUMENT_CLASSES, Roll, DiceTerm, Token });
  const [translate] = await Promise.all([loadLanguages(welcome), loadStyles(welcome), loadScripts(welcome)]);
  Hooks.callAll("init");
  translate();
  labelTypes();
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  Hooks.callAll("setup");
  await renderUi();
  game.ready = true;
  Hooks.callAll("ready");
  listen({
    change: applyChange,
    presence: setPresence,
    emit: deliver,
    lost: () => frame.ui.notifications.warn("The connection to the preview is lost. Reload the page."),
  });
}

Object.assign(globalThis, { preview: controls, game: { ready: false } });
boot().catch((error: unknown) => {
  console.error(error);
  document.body.replaceChildren(
    Object.assign(document.createElement("p"), { role: "alert", textContent: (error as Error).message }),
  );
});
