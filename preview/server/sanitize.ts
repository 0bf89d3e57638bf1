import sanitizeHtml from "sanitize-html";
import { embeddedIn, listOf } from "../shared/documents.ts";
import { type Data, isPlainObject } from "../shared/objects.ts";
import type { Manifest } from "../shared/protocol.ts";

const words = (text: string): string[] => text.split(/\s+/);

/** Part of Foundry's allow-list (`CONST.ALLOWED_HTML_TAGS` and `ALLOWED_HTML_ATTRIBUTES`), and nothing beyond it. */
const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote
    summary details span code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins
    ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button fieldset legend
    meter progress textarea output figure figcaption caption img`),
  allowedAttributes: {
    "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang"),
    a: words("href name target rel"),
    button: words("disabled name type value"),
    details: ["open"],
    img: words("height src width alt"),
    input: words("checked disabled name value placeholder type max min readonly step required"),
    label: ["for"],
    ol: words("reversed start type"),
    option: words("disabled selected label value"),
    select: words("name disabled multiple"),
    td: words("colspan rowspan"),
    th: words("colspan rowspan scope"),
    time: ["datetime"],
  },
  allowedSchemes: words("http https data mailto"),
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
