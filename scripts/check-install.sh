#!/usr/bin/env bash
# Installs changelore outside the checkout as a user would, builds a site with it, and checks that nothing else
# appears in the working folder. An install from git takes the last commit, not the working tree.
#
#   scripts/check-install.sh [pack-local] [pack-global] [git-local] [git-global]    (default: all four)
#
# With ASTRO_MAJOR set, it also checks which Astro npm chose.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
# On a user's machine the temp folder shares no folder with the project or the package.
far_temp=$(mktemp -d /var/tmp/changelore-install-XXXXXX)
trap 'rm -rf "$scratch" "$far_temp"' EXIT
export CHANGELORE_CACHE_DIR="$scratch/cache"
export npm_config_audit=false npm_config_fund=false npm_config_loglevel=error

fail() {
  echo "$way: $1" >&2
  exit 1
}

package_for() {
  case $1 in
    git-*) echo "git+file://$checkout" ;;
    pack-*)
      compgen -G "$scratch/*.tgz" >/dev/null || (cd "$checkout" && npm pack --pack-destination "$scratch" >/dev/null)
      ls "$scratch"/*.tgz
      ;;
  esac
}

# Everything in the working folder, node_modules included, but for the site.
listing() {
  find . -path ./dist -prune -o -print | sort
}

check() {
  local way=$1 package command modules
  package=$(package_for "$way")
  mkdir -p "$scratch/$way/project"
  cd "$scratch/$way/project"
  cp -R "$checkout/content" CHANGELOG
  printf '%s\n' 'import { defineConfig } from "changelore";' \
    'export default defineConfig({ title: "Installed sample", css: ["../extra.css"] });' >changelore.config.ts

  case $way in
    *-local)
      echo '{ "private": true }' >package.json
      npm install "$package"
      command=node_modules/.bin/changelore
      modules=node_modules
      node --input-type=module --eval '
        import { loadCatalog } from "changelore";
        import { createSearch } from "changelore/query";
        const { total } = await createSearch(await loadCatalog()).query("volume");
        process.exitCode = total > 0 ? 0 : 1;' || fail "the library found nothing"
      ;;
    *-global)
      npm install --global --prefix "$scratch/$way/prefix" "$package"
      command=../prefix/bin/changelore
      modules=../prefix/lib/node_modules/changelore/node_modules
      ;;
  esac

  listing >../before
  # Only the compiled pages can do without a temp folder. A style sheet of the user's needs the installed Astro.
  TMPDIR=absent "$command" build --no-config
  echo 'h1 { color: teal; }' >../extra.css
  TMPDIR=$far_temp "$command" build
  listing | diff ../before - || fail "the build wrote outside dist/"
  grep -q "Installed sample" dist/index.html || fail "the home page lacks the config's title"
  grep -q "data-entry" dist/releases/2.5.0/index.html || fail "the page of 2.5.0 has no entries"
  ! grep -rq "file://" dist || fail "the site points to files of this machine"

  local astro
  astro=$(node --print "require('./$modules/astro/package.json').version")
  [[ $astro == "${ASTRO_MAJOR:-${astro%%.*}}".* ]] || fail "expected Astro $ASTRO_MAJOR, found $astro"
  echo "$way: built a site on Node $(node --version) with Astro $astro"
}

[ $# -gt 0 ] || set -- pack-local pack-global git-local git-global
for way in "$@"; do
  [[ $way =~ ^(pack|git)-(local|global)$ ]] || fail "expected pack-local, pack-global, git-local or git-global"
  check "$way"
done
