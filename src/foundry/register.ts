import { registerGames } from "./base/games.ts";
import { choosePackLanguage, registerPacks } from "./base/packs.ts";
import { registerTemplates } from "./base/templates.ts";
import { registerAutoApply } from "./cards/auto-apply.ts";
import { FlexEdgeChatMessage } from "./cards/card-view.ts";
import { registerDiceAnimation } from "./cards/dice.ts";
import { registerQuestions } from "./cards/questions.ts";
import { registerRedraw } from "./cards/redraw.ts";
import { FlexEdgeActor, FlexEdgeItem, FlexEdgeToken } from "./documents/actor-item-token.ts";
import { FlexEdgeCombat, FlexEdgeCombatant } from "./documents/combat.ts";
import { registerRenaming } from "./documents/renaming.ts";
import { registerTextLimits } from "./documents/text-limits.ts";
import { registerActorRows } from "./interface/actor-rows.ts";
import { registerCommands } from "./interface/commands.ts";
import { registerGMTools } from "./interface/gm-tools.ts";
import { registerHotbar } from "./interface/hotbar.ts";
import { registerFollowUps } from "./log/follow-ups.ts";
import { registerLog } from "./log/log.ts";
import { onTakeover, registerRelay } from "./relay/relay.ts";

export function registerFoundry(): void {
  CONFIG.Actor.documentClass = FlexEdgeActor as typeof Actor;
  CONFIG.Item.documentClass = FlexEdgeItem as typeof Item;
  CONFIG.ChatMessage.documentClass = FlexEdgeChatMessage as typeof ChatMessage;
  CONFIG.Token.documentClass = FlexEdgeToken;
  CONFIG.Combat.documentClass = FlexEdgeCombat as typeof Combat;
  CONFIG.Combatant.documentClass = FlexEdgeCombatant as typeof Combatant;
  CONFIG.Combat.initiative.decimals = 1;

  registerGames();
  registerPacks();
  registerTemplates();
  onTakeover(choosePackLanguage);
  registerRelay();
  registerLog();
  registerFollowUps();
  registerRedraw();
  registerQuestions();
  registerAutoApply();
  registerDiceAnimation();
  registerRenaming();
  registerTextLimits();
  registerActorRows();
  registerCommands();
  registerHotbar();
  registerGMTools();
}
