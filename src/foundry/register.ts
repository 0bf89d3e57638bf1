import { registerReveal } from "./cards/card-requests.ts";
import { registerRedraw } from "./cards/redraw.ts";
import { registerCommands } from "./commands.ts";
import { registerRolling } from "./dice.ts";
import { FlexEdgeActor } from "./documents/actor.ts";
import { FlexEdgeChatMessage } from "./documents/chat-message.ts";
import { FlexEdgeCombat, FlexEdgeCombatant } from "./documents/combat.ts";
import { FlexEdgeItem } from "./documents/item.ts";
import { FlexEdgeToken } from "./documents/token.ts";
import { registerGames } from "./games.ts";
import { registerGMTools } from "./gm-tools.ts";
import { registerHotbar } from "./hotbar.ts";
import { registerPacks } from "./packs.ts";
import { registerQueue } from "./relay/queue.ts";
import { registerRelay } from "./relay/relay.ts";
import { registerTemplates } from "./templates.ts";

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
  registerQueue();
  registerRelay();
  registerRedraw();
  registerReveal();
  registerRolling();
  registerCommands();
  registerHotbar();
  registerGMTools();
}
