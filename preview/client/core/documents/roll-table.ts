import type { Data } from "../../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { ArrayField, type Schema } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import { BooleanField, DocumentUUIDField, HTMLField } from "../data/simple-fields.ts";
import { Roll } from "../dice/roll.ts";
import { applyMode, modeIn } from "../modes.ts";
import { frame } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { fromUuid } from "../uuid.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";

interface Draw {
  roll: Roll;
  results: TableResult[];
}

const MAX_DEPTH = 5;
const MAX_ROLLS = 10_000;

export class TableResult extends ClientDocument {
  static override documentName = "TableResult";
  declare description: string;
  declare documentUuid: string | null | undefined;
  declare weight: number;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    const ascending = ([low, high]: [number, number]): boolean => low <= high;
    return {
      ...fields.commonFields(),
      type: fields.typeField("TableResult", "text"),
      name: fields.textField(),
      img: fields.imageField(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField({ required: false, initial: undefined }),
      weight: fields.integerField(1, { positive: true }),
      range: new ArrayField(fields.integerField(1), { min: 2, max: 2, validate: ascending }),
      drawn: new BooleanField(),
    };
  }

  async getHTML(): Promise<string> {
    const name = escapeHTML(this.name);
    return `${this.type === "document" ? `@UUID[${this.documentUuid}]{${name}}` : `<strong>${name}</strong>`}${this.description}`;
  }
}

export class RollTable extends ClientDocument {
  static override documentName = "RollTable";
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...fields.directoryFields(),
      img: fields.imageField("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      results: new fields.EmbeddedCollectionField("TableResult"),
      formula: fields.textField(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  /** Rolls afresh, even when given an evaluated roll, until it hits a result that has not been drawn. */
  async roll({
    roll: given,
    recursive = true,
    _depth = 0,
  }: { roll?: Roll | undefined; recursive?: boolean; _depth?: number } = {}): Promise<Draw> {
    if (_depth > MAX_DEPTH)
      throw new Error(`Maximum recursion depth exceeded when attempting to draw from RollTable ${this.id}`);
    if (!this.formula) await this.normalize();
    let roll = given ?? Roll.create(this.formula);
    const [least, most] = [await roll.reroll({ minimize: true }), await roll.reroll({ maximize: true })];
    const reachable = this.results.some(
      ({ drawn, range }) => !drawn && range[0] <= Number(most.total) && range[1] >= Number(least.total),
    );
    let hits: TableResult[] = [];
    for (let count = 0; reachable && hits.length === 0 && count < MAX_ROLLS; count++) {
      roll = await roll.reroll();
      hits = this.getResultsForRoll(Number(roll.total));
    }
    if (hits.length === 0)
      frame.ui.notifications.warn("There are no available results which can be drawn from this table.");
    const results: TableResult[] = [];
    for (const hit of hits) {
      const inner = recursive && hit.documentUuid?.includes("RollTable.") ? await fromUuid(hit.documentUuid) : null;
      results.push(...(inner instanceof RollTable ? (await inner.roll({ _depth: _depth + 1 })).results : [hit]));
    }
    return { roll, results };
  }

  async draw(options: Partial<Draw> & { recursive?: boolean; displayChat?: boolean } = {}): Promise<Draw> {
    const mode = modeIn(options);
    const draw = options.results?.length ? (options as Draw) : await this.roll(options);
    for (const result of draw.results) {
      // A table in a compendium forgets its draws, and says nothing.
      if (!(result.parent as RollTable).replacement && !result.pack) await result.update({ drawn: true });
    }
    if (draw.results.length > 0 && options.displayChat !== false) {
      await this.toMessage(draw.results, { roll: draw.roll, messageData: applyMode({}, mode) });
    }
    return { roll: draw.roll, results: draw.results };
  }

  async toMessage(
    results: TableResult[],
    { roll, messageData }: { roll?: Roll; messageData?: Data } = {},
  ): Promise<unknown> {
    const rows = await Promise.all(
      results.map(async (result) => `<li data-result-id="${result.id}">${await result.getHTML()}</li>`),
    );
    const dice = roll && this.displayRoll ? await roll.render() : "";
    return ChatMessage.create({
      flavor: `Draws a result from the ${escapeHTML(this.name)} table.`,
      speaker: ChatMessage.getSpeaker(),
      rolls: roll ? [roll] : [],
      content: `<div class="table-draw" data-table-id="${this.id}">${dice}<ul class="table-results">${rows.join("")}</ul></div>`,
      flags: { core: { RollTable: this.id } },
      ...messageData,
    });
  }

  async normalize(): Promise<unknown> {
    let total = 0;
    const results = this.results.map(({ id, weight }) => ({ _id: id, range: [total + 1, (total += weight)] }));
    return this.update({ results, formula: `1d${Math.max(total, 1)}` });
  }

  async resetResults(): Promise<unknown> {
    return this.updateEmbeddedDocuments(
      "TableResult",
      this.results.map(({ id }) => ({ _id: id, drawn: false })),
      { diff: false },
    );
  }
}
