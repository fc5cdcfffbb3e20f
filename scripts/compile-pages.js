// The second half of `npm run compile`, after `tsc`.
import { compilePages } from "../lib/astro/compiled/compile.js";

await compilePages();
