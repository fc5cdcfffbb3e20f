import { KUBERNETES_KIND_NAMES } from "../../dialects/kubernetes/sections.js";

interface NameRow {
  kind: string;
  /** With commas between them. */
  names: string;
  /** Titles as people write them. The tests read each. */
  examples: string[];
}

/**
 * The names that sections, tags and commit prefixes give to each kind: lower case, with a space for a hyphen
 * and `and` for `&`. A plural `s` and a leading count, "New" or "Notable" need no row.
 */
export const NAMES: NameRow[] = [
  {
    kind: "feature",
    names: `new functionality, feature, feat, added, add, addition, new, enhancement, improvement, improve, improved, implemented enhancement,
      feature enhancement, feature request, features and improvement, features and enhancement, minor enhancement,
      major enhancement, experimental feature, alpha feature, exciting new feature, enhancements made, features added,
      minor feature, new api, added functionality,
      增强, 增加, 新增, 新功能, 新特性, 功能, 特性, 添加, 优化, 改进, 追加, 新機能, 改善, 추가, 기능, 새로운 기능, 개선, hinzugefügt, neu,
      neue funktionen, verbesserungen, ajouté, ajout, nouveauté, fonctionnalité, nouvelles fonctionnalité, amélioration,
      añadido, agregado, novedade, mejora, nuevas funcionalidade, adicionado, melhoria, aggiunto, добавлено, новое, улучшения`,
    examples: ["New Features", "2 minor enhancements:", "✨ Added", "新功能", "New since 1.1.0"],
  },
  {
    kind: "bug",
    names: `bug, fix, fixe, fixed, bugfix, bugfixe, bug fix, bug fixe, fixed bug, bugs fixed, bugs squashed, fixed issue,
      issues fixed, what's fixed,
      resolved issue, hotfix, hotfixe, regression, minor bug fixe, minor bugfix, 修复, 修復, 问题修复, 错误修复, bug 修复, 缺陷修复, 修正, バグ修正,
      不具合修正, 수정, 버그 수정, behoben, fehlerbehebungen, korrekturen, corrigé, correction, corrections de bug,
      corregido, arreglado, correccione, corrigido, correçõe, corretto, risolto, исправлено, исправления`,
    examples: ["Bug Fixes", "BUGFIXES", "Fehlerbehebungen"],
  },
  {
    kind: "change",
    names: `changed, change, behavior change, behaviour change, behavioral change, behavioural change, modified, updated, 变更, 變更, 更改,
      修改, 変更, 변경, geändert, änderungen, modifié, changé, modification, cambiado, cambio, modificado, alterado,
      modificato, изменено, изменения`,
    examples: ["Changed", "Behaviour changes", "変更"],
  },
  {
    kind: "deprecation",
    names: `deprecation, deprecated, deprecate, 弃用, 废弃, 棄用, 非推奨, 지원 중단, veraltet, déprécié, obsolète,
      obsoleto, descontinuado, deprecato, устарело`,
    examples: ["Deprecations", "Obsolète"],
  },
  {
    kind: "removal",
    names: `removed, removal, remove, deleted, 移除, 删除, 刪除, 削除, 제거, 삭제, entfernt, supprimé, suppression, eliminado,
      removido, rimosso, удалено`,
    examples: ["Removed", "Удалено"],
  },
  {
    kind: "security",
    names: `security bugfix, security, security fix, security fixe, security update, security hardening, security content, vulnerability, vulnerabilitie,
      安全, セキュリティ, 보안, sicherheit, sécurité, seguridad, segurança, sicurezza, безопасность`,
    examples: ["Security", "Vulnerabilities", "Security bugfix"],
  },
  {
    kind: "performance",
    names: `performance, perf, performance improvement, optimization, optimisation, 性能, 性能优化, パフォーマンス, 성능, leistung,
      rendimiento, desempenho, производительность`,
    examples: ["⚡️ Performance", "Optimizations"],
  },
  {
    kind: "documentation",
    names: `documentation, doc, documented, improved documentation, documentation change, documentation update,
      documentation improvement, doc update, doc fixe, documentation fixe, 文档, 文檔, ドキュメント, 문서, dokumentation, documentación, documentação, documentazione,
      документация`,
    examples: ["Docs", "Improved Documentation"],
  },
  {
    kind: "dependency",
    names: `dependency, dependencie, dep, upgrade, upgraded, version upgrade, dependency update, dependency upgrade, dependency change, updated dependencie,
      dependencies updated,
      updates to locked dependencie, vendoring, 依赖, 依存関係, 의존성, abhängigkeiten, dépendance, dependencia, dependência, зависимости`,
    examples: ["Dependency updates", "Vendoring"],
  },
  {
    kind: "design",
    names: `design, proposal`,
    examples: ["Proposals"],
  },
  {
    kind: "known-issue",
    names: `known issue, known bug, known defect, known broken, known problem, known limitation, known vulnerability, known vulnerabilities, known security issue,
      known regression, unfixed, unfixed vulnerabilities, not fixed, not yet fixed, won't fix, wontfix, unresolved,
      unresolved issue, outstanding issue, remaining issue, open issue, open bug, still open, 已知问题, 既知の問題, bekannte probleme, problèmes connu,
      problemas conocido, известные проблемы`,
    examples: ["Known bugs", "已知问题"],
  },
  {
    kind: "other",
    names: `tooling, under the hood, build change, other, other change, misc, misc change, miscellaneous, miscellaneous change,
      miscellany, administrivia, maintenance and upkeep improvement,
      miscellaneous task, miscellaneous chore, chore, cleanup, maintenance, housekeeping, internal, internal change,
      trivial/internal change, refactor, refactoring, refactored, code refactoring, revert, build, build system, ci,
      continuous integration, test, testing, style, styling, development fixe, 其他, 其它, 重构, その他, 기타, sonstige,
      autre, diver, otro, outro, прочее`,
    examples: ["Housekeeping", "Chore / Build", "Tooling/internal"],
  },
];

const KINDS: ReadonlyMap<string, string> = new Map(
  [
    ...NAMES.map(({ kind, names }) => [kind, names] as const),
    ...Object.entries(KUBERNETES_KIND_NAMES),
  ].flatMap(([kind, names]) => names.split(/,\s+/).map((name) => [name, kind] as const)),
);

/** A title without its number, emoji, shortcodes, count, case and closing colon. */
export function normalizeTitle(title: string): string {
  return title
    .toLowerCase()
    .replace(
      /(?<![\w:]):[a-z][\w+-]*:|\(\d+(?: changes?)?\)|[\p{Extended_Pictographic}*[\]]|\p{Emoji_Modifier}|\u200D|\uFE0F/gu,
      "",
    )
    .replaceAll("’", "'")
    .replaceAll("&", "and")
    .replace(/[\s_,=-]+/g, " ")
    .replace(/ ?[:：.!]? ?$/, "")
    .trim()
    .replace(/^\d\d?\. /, "");
}

export function kindNamed(name: string): string | undefined {
  const bare = name.replace(/^(?:\d\d? )?(?:(?:new|notable) )?/, "");
  return KINDS.get(name) ?? KINDS.get(bare) ?? KINDS.get(bare.replace(/(?<!^new)s$/, ""));
}

/** A bar, a slash, or a space between Latin letters and those of another script. */
const BETWEEN_NAMES = / ?[|/] ?|(?<=[a-z]) (?=[^\P{L}\p{sc=Latin}])|(?<=[^\P{L}\p{sc=Latin}]) (?=[a-z])/u;

/** The kind of a title that names it twice: `bug/fixes`, `features | 新功能`. An unknown translation is ignored. */
export function kindOfBilingualTitle(name: string): string | undefined {
  const whole = kindNamed(name);
  if (whole) return whole;
  const parts = name.split(BETWEEN_NAMES).filter((part) => /[a-z]/.test(part) || kindNamed(part));
  const [kind, ...others] = parts.map(kindNamed);
  return others.every((other) => other === kind) ? kind : undefined;
}
