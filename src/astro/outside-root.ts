import { statOf } from "../io/disk.js";

type Load = (this: unknown, id: string, options?: unknown) => Promise<{ code: string } | undefined>;

interface VitePlugin {
  name: string;
  configResolved(config: { plugins: readonly { name: string; load?: unknown }[] }): void;
  load: { order: "pre"; handler: Load };
}

/** The id of a component's `<script>` or `<style>`, with the component's path. */
const COMPONENT_PART = /^(\/[^?]+\.astro)\?astro&/;
/** Vite's sign that a path starts at the file system's root. */
const ON_DISK = "/@fs";

/**
 * A Vite plugin that lets a component lie anywhere on the disk. Astro takes a path that shares no folder with
 * the project's (`/home/…` and `/tmp/…`) as relative to the project, and then misses the component's scripts
 * and styles. So its own loader is asked for them by a path that it cannot mistake.
 */
export function componentsOutsideRoot(): VitePlugin {
  let astroLoad: Load | undefined;
  return {
    name: "changelore:outside-root",
    configResolved({ plugins }) {
      const hook = plugins.find(({ name }) => name === "astro:build")?.load as
        | Load
        | { handler: Load }
        | undefined;
      astroLoad = typeof hook === "object" ? hook.handler : hook;
    },
    load: {
      order: "pre",
      async handler(id, options) {
        const component = COMPONENT_PART.exec(id)?.[1];
        if (!component || !statOf(component)) return undefined;
        return astroLoad?.call(this, ON_DISK + id, options);
      },
    },
  };
}
