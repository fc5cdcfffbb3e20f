// node search-bytes.js FOLDER QUERY…: prints, as JSON, the gzipped bytes of index that each query reads when it is the first.
import { gzipSync } from "node:zlib";
import { loadCatalog } from "../../lib/inputs/index.js";
import { searchFiles } from "../../lib/query/build/search/files.js";
import { searchRows } from "../../lib/query/search/rows.js";
import { memoryStore } from "../../lib/query/store.js";

const [folder = ".", ...queries] = process.argv.slice(2);
const index = memoryStore(searchFiles(await loadCatalog({ inputs: [folder], config: false, cache: false })));

/**
 * @param {string} query
 * @returns {Promise<number>}
 */
async function bytesFor(query) {
  /** @type {Set<string>} */
  const names = new Set();
  /** @type {typeof index} */
  const watched = {
    read(name) {
      names.add(name);
      return index.read(name);
    },
  };
  await searchRows(watched, query);
  const files = await Promise.all([...names].map((name) => index.read(name)));
  return files.map((file) => gzipSync(JSON.stringify(file)).length).reduce((sum, size) => sum + size, 0);
}

console.log(JSON.stringify(await Promise.all(queries.map(bytesFor))));
