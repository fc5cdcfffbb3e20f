export { readLayout } from "../../parse/layout.js";
