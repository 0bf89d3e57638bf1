import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../../../common/allowed-html.ts";

function isAllowed(tag: string, { name, value }: Attr): boolean {
  const scheme = ["href", "src"].includes(name) ? /^\s*([^/?#]+):/.exec(value)?.[1] : undefined;
  if (scheme && !ALLOWED_SCHEMES.includes(scheme.toLowerCase())) return false;
  const allowed = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  return allowed.includes(name.replace(/^(data|aria)-.+/, "$1-*"));
}

/** Drops the elements and attributes that Foundry's allow-list lacks. */
export function cleanHTML(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of Array.from(element.attributes)) {
      if (!isAllowed(element.localName, attribute)) element.removeAttributeNode(attribute);
    }
  }
  return template.innerHTML;
}
