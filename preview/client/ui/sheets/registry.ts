import { namespace } from "../../core/strict.ts";
import type { DocClass } from "../host.ts";

interface SheetEntry {
  id: string;
  label: string;
  cls: { name: string };
  default: boolean;
}
interface Registration {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}
type Registered = Pick<DocClass, "documentName" | "TYPES">;

function sheetsOf(documentName: string, type: string): Record<string, SheetEntry> {
  const config = namespace("CONFIG")[documentName] as { sheetClasses: Record<string, Record<string, SheetEntry>> };
  return (config.sheetClasses[type] ??= {});
}

export const DocumentSheetConfig = {
  registerSheet(Class: Registered, scope: string, cls: { name: string }, options: Registration = {}): void {
    const id = `${scope}.${cls.name}`;
    const { types = Class.TYPES, makeDefault = false, label = id } = options;
    for (const type of types) {
      const sheets = sheetsOf(Class.documentName, type);
      if (makeDefault) for (const other of Object.values(sheets)) other.default = false;
      sheets[id] = { id, label, cls, default: makeDefault };
    }
  },

  unregisterSheet(Class: Registered, scope: string, cls: { name: string }, { types }: Registration = {}): void {
    for (const type of types ?? Class.TYPES) delete sheetsOf(Class.documentName, type)[`${scope}.${cls.name}`];
  },
};
