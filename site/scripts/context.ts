import type { ScriptContext } from "#lib/render/site/data.js";
import { createAddresses } from "#lib/view/addresses.js";
import { createLabels } from "#lib/view/labels.js";
import { part } from "./dom.ts";
import { fetchStore } from "./store.ts";

const context: ScriptContext = JSON.parse(part<HTMLTemplateElement>("context").content.textContent);

export const addresses = createAddresses(context.mount);
export const labels = createLabels(context.vocabulary);
export const store = fetchStore(addresses.file(context.dataFolder));
