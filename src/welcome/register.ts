import { registerCard } from "../foundry/cards/card-model.ts";
import { loadPartials, template } from "../foundry/templates.ts";
import { registerAdventure } from "./adventure.ts";
import { DRAFT_FACE, DraftCard } from "./draft-card.ts";
import { registerSidebar } from "./tools.ts";
import { registerWelcomeOnce, WELCOME_FACE, WelcomeCard } from "./welcome-card.ts";

export function registerWelcome(): void {
  registerCard("welcome", WelcomeCard, WELCOME_FACE);
  registerCard("draft", DraftCard, DRAFT_FACE);
  loadPartials(template("welcome/make-buttons"));
  registerWelcomeOnce();
  registerSidebar();
  registerAdventure();
}
