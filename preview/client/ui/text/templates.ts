import Handlebars from "handlebars";

const loaded = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** The templates that are asked for in one go. They share a request, since a system asks for dozens as it starts. */
let batch: { paths: string[]; answer: Promise<{ default: (TemplateSpecification | string)[] }> } | undefined;

function startBatch(): NonNullable<typeof batch> {
  const paths: string[] = [];
  const answer = Promise.resolve().then(() => {
    batch = undefined;
    return import(
      /* @vite-ignore */ `/templates.mjs?${paths.map((path) => `path=${encodeURIComponent(path)}`).join("&")}`
    );
  });
  return { paths, answer };
}

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const { paths, answer } = (batch ??= startBatch());
  const place = paths.push(new URL(path, document.baseURI).pathname) - 1;
  const template = (await answer).default[place];
  if (typeof template !== "object") throw new Error(`The template ${path} ${template}`);
  return Handlebars.template(template);
}

/** Loading a template also makes it a partial, under its id or else its path. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const known: unknown = Handlebars.partials[id];
  if (typeof known === "function") return known as Handlebars.TemplateDelegate;
  const loading = loaded.get(path) ?? compile(path);
  loaded.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
