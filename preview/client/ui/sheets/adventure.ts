import type { Data } from "../../core/utils.ts";
import { button, h, withHTML } from "../dom.ts";
import { type Doc, host } from "../host.ts";
import { TextEditor } from "../text/editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

interface Adventure extends Doc {
  description: string;
  import(options: Data): Promise<unknown>;
}

export class AdventureImporter extends DocumentSheetV2<Adventure> {
  static override DEFAULT_OPTIONS: Data = { classes: ["adventure-importer"], position: { width: 560 } };

  override get isEditable(): boolean {
    return host.game.user.isGM;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const onclick = async (): Promise<void> => {
      await this.close();
      await this.document.import({ dialog: true });
    };
    return [
      withHTML("div", await TextEditor.enrichHTML(this.document.description)),
      h("footer.form-footer", {}, button("Import Adventure", "download", { onclick })),
    ];
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }
}
