import { ApplicationV2 } from "./application.ts";

/** The base of the frame's own applications, which build their elements directly and need no templates. */
export abstract class Panel extends ApplicationV2 {
  #stale = false;

  protected abstract build(): (HTMLElement | false)[] | Promise<(HTMLElement | false)[]>;

  /** Renders again if open. A burst of changes costs one render. */
  refresh(): void {
    if (this.#stale || this.state <= 0) return;
    this.#stale = true;
    void this.render();
  }

  override _canRender(): void {
    this.#stale = false;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    return (await this.build()).filter((child) => child !== false);
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    replaceKeepingScroll(content, children);
  }
}

export function replaceKeepingScroll(content: HTMLElement, children: HTMLElement[]): void {
  const top = content.querySelector(".scrollable")?.scrollTop;
  content.replaceChildren(...children);
  if (top) content.querySelector(".scrollable")?.scrollTo({ top });
}
