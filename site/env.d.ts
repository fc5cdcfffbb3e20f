/// <reference types="astro/client" />

// The integration fills these modules: with the user's replacement, or with the component named here.
declare module "virtual:changelore/Layout" {
  export { default } from "#site/components/frame/Layout.astro";
}
declare module "virtual:changelore/Header" {
  export { default } from "#site/components/frame/Header.astro";
}
declare module "virtual:changelore/Footer" {
  export { default } from "#site/components/frame/Footer.astro";
}
declare module "virtual:changelore/Entry" {
  export { default } from "#site/components/Entry.astro";
}
declare module "virtual:changelore/Release" {
  export { default } from "#site/components/Release.astro";
}

// The site's own style sheet. The integration adds the user's to it.
declare module "#changelore/styles";

// Starlight is the host site's dependency, and is imported only where the host has it.
declare module "@astrojs/starlight/components/StarlightPage.astro" {
  const StarlightPage: (props: { frontmatter: Record<string, unknown> }) => unknown;
  export default StarlightPage;
}
