import { CardModel } from "../cards/card-model.ts";
import { showCard } from "../cards/card-view.ts";

export class FlexEdgeChatMessage extends ChatMessage {
  /** Foundry draws the frame and hides what this user may not read. The card fills it for this user. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && this.system instanceof CardModel) await showCard(this.system, content);
    return element;
  }
}
