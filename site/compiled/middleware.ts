import type { MiddlewareHandler } from "astro";
import type { PageToRender } from "./entry.ts";

/** A server would log a page's error and answer 500. A build must stop with that error. */
export const onRequest: MiddlewareHandler = ({ locals }, next) =>
  next().catch((error: unknown) => {
    (locals as PageToRender).fail(error);
    return new Response();
  });
