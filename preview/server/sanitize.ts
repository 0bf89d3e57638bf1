import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../common/allowed-html.ts";
import { embeddedIn, listOf } from "../common/documents.ts";
import { type Data, isPlainObject } from "../common/objects.ts";
import type { Manifest } from "../common/protocol.ts";

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ALLOWED_SCHEMES,
};

const CORE_HTML_FIELDS: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

function sanitizePath(data: unknown, [step, ...rest]: string[]): void {
  if (!isPlainObject(data) && !Array.isArray(data)) return;
  for (const [key, value] of Object.entries(data)) {
    if (step !== "*" && key.replace(/^==/, "") !== step) continue;
    if (rest.length > 0) sanitizePath(value, rest);
    else if (typeof value === "string") Reflect.set(data, key, sanitizeHtml(value, ALLOWED));
  }
}

/** Cleans the HTML fields of new data or of a diff to `stored`. Of system data, only those that the manifest lists. */
export function sanitize(system: Manifest, type: string, data: Data, stored: Data = {}): void {
  const listed = system.documentTypes?.[type]?.[String(data.type ?? stored.type)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML_FIELDS[type] ?? []), ...listed.map((field) => `system.${field}`)]) {
    sanitizePath(data, path.split("."));
  }
  for (const [childType, field] of Object.entries(embeddedIn(type))) {
    for (const child of listOf(data[field] ?? data[`==${field}`])) {
      sanitize(
        system,
        childType,
        child,
        listOf(stored[field]).find(({ _id }) => _id === child._id),
      );
    }
  }
}
