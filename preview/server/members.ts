// The names of the public members of Foundry's classes, read from the typings, so that the preview can tell which it lacks.
import { readFile } from "node:fs/promises";
import type { Members } from "../common/protocol.ts";

const TYPINGS = new URL("../../node_modules/fvtt-types/src/foundry/client/", import.meta.url);
const DOCUMENTS = `ActiveEffect Actor Adventure ChatMessage Combat Combatant Folder Item JournalEntry JournalEntryPage
  Macro RollTable Scene TableResult User`.split(/\s+/);

const documentFiles = (file: string): string[] => [`documents/${file}`, "documents/abstract/client-document"];
const dashed = (name: string): string => name.replace(/\B[A-Z]/g, "-$&").toLowerCase();

/** For each class, the files that declare it and its base classes. */
const FILES: Record<string, string[]> = {
  ...Object.fromEntries(DOCUMENTS.map((name) => [name, documentFiles(dashed(name))])),
  TokenDocument: documentFiles("token"),
  Token: ["canvas/placeables/token", "canvas/placeables/placeable-object"],
  Roll: ["dice/roll"],
  DiceTerm: ["dice/terms/dice", "dice/terms/term"],
};

const CLASS_BODY = /^declare (?:abstract )?class .*?^}/ms;
const MEMBER = /^ {2}(static )?(?:(?:override|readonly|abstract|get) )*([a-zA-Z]\w*)\??[(<:]/gm;

export async function readMembers(): Promise<Record<string, Members>> {
  const classes = Object.entries(FILES).map(async ([name, files]): Promise<[string, Members]> => {
    const members: Members = { ofClass: [], ofInstance: [] };
    for (const file of files) {
      const body = CLASS_BODY.exec(await readFile(new URL(`${file}.d.mts`, TYPINGS), "utf8"))?.[0] ?? "";
      for (const [, isStatic, member = ""] of body.matchAll(MEMBER))
        members[isStatic ? "ofClass" : "ofInstance"].push(member);
    }
    return [name, members];
  });
  return Object.fromEntries(await Promise.all(classes));
}
