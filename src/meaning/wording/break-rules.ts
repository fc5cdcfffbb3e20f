export interface Rule {
  pattern: RegExp;
  example: string;
}

/** Ways to say that a release breaks something. */
export const BREAK_RULES: readonly Rule[] = [
  {
    pattern:
      /\b(?<!\b(?:test|line|word|page|into)-)bre?aking[ -](?:(?:api |behaviou?r(?:al)? |minor |major )?changes?|release|(?<=\b(?:main|some|several|following|has|includes|contains) breaking )updates)\b/,
    example: "This release has several breaking changes.",
  },
  {
    pattern: /^[^a-z]{0,12}(?:\w+: )?\W?breaking(?:[:!)\]]| -|$)|[([]breaking[)\]]/,
    example: "> ⚠️ **Breaking:** Node 18 is needed.",
  },
  {
    pattern:
      /\b(?:backwards?|source|binary)(?:-level)?[ -]incompatib|\bincompatible\)? (?:(?:a[pb]i )?changes?|with (?:the )?previous)\b|(?:\b(?:not|no longer) |n't |\bno[nt]-)(?:an? )?(?:\w+ly[ -])?backwards?[ -]compatible|\bbreak(?:s|ing)? (?:(?:some|the|api|abi|binary|source|backwards?|v?\d\S*)[ -]){0,3}compatibility|\bcompatibility (?:with [\w. ]{1,30} )?is broken|(?:^|: )broken? compatibility with (?:the )?previous\b|\b(?:bc|a[pb]i|(?:major|minor) compatibility)[ -]breaks?\b(?! when| if| on| down)/,
    example: "The new format is not backwards compatible.",
  },
  {
    pattern:
      /\b(?:is|be) (?:a |\w+ly |a[pb]i )?breaking\b(?! error)|\bchanges (?:\w+ )?(?:are|(?<=some changes )were) (?:\w+ly )?breaking\b|\bis a change breaking\b|^break \S+'s a[pb]i\b|\bthis (?:\w+ )?(?:will|may|might|could) break\b(?! right on\b)|\b(?:will|may|might|could) break (?:your|existing|some(?! (?:tests|snapshots))|code)\b|^breaks (?:most|all|some) (?:of )?(?:the )?existing\b|\bbreak(?:s|ing) (?:the )?a[pb]i\b(?! features)/,
    example: "This may break your plugins.",
  },
  {
    pattern:
      /(?<=^\W{0,3}|\b(?:that|but|because) |\()this(?: change|, however,)?(?: still| \w+ly)? (?:breaks|(?:can|will|may|might|could)(?: \w+ly)? break)\b(?! right on\b| out\b)/,
    example: "This change breaks scripts that name the door.",
  },
  {
    pattern:
      /(?:\b(?:your|existing|application|some|any) |^(?=\w+ that ))(?:code|apps?|applications?|projects?|scripts)\b(?: that [^,;]{1,120}?)? (?:will|may|might|could) (?:\w+ly |now )?break\b|\b(?:(?:will|may|might|could|can) break|breaks) (?:existing|current|third-party|plugins|old (?:code|executables)|(?:the )?(?:\S+ )?spi)\b|^(?:may|might) break \w/,
    example: "Existing code might break because of this.",
  },
  {
    pattern:
      /(?:^|\b(?:this (?:change|release|version)|the a[pb]i) is )(?:not |in)compatible with (?:[^\s,]+ ){0,3}(?:older|earlier|previous|created by)\b|\b(?:is|are) incompatible with this (?:release|version)|\bis a semver[ -]major\b|\bchange[sd] [^,]{1,60} incompatibly\b/,
    example: "This change is not compatible with older clients.",
  },
  {
    pattern: /^\[(?![a-z ]*\bno[nt]? )(?:[a-z]+ ){0,3}breaking(?: [a-z]+){0,3}\]/,
    example: "[api breaking refactor] Rework the stores",
  },
  {
    pattern:
      /\bthis (?:\w+ )?(?:may|might|could|will) cause (?:backwards?[ -])?(?:compatibility (?:issues|problems)|breakage)\b/,
    example: "This change may cause backward compatibility issues.",
  },
  {
    pattern: /(?:^|: )this (?:\w+ )?(?:will|may|might|could) cause [^,;]{1,80} to (?:break|stop working)$/,
    example: "This fix will cause short keys to break.",
  },
  {
    pattern:
      /(?:^[^a-z]{0,6}|: )(?:major |minor |small )?(?:api change|changed api)(?:[:!\])]+| -)(?! (?:add|new)[a-z]* |.*\(backwards?[ -]compatible)|\bthis is an api change\b/,
    example: "API CHANGE: The door takes a key.",
  },
  {
    pattern:
      /^[^a-z]{0,6}(?:a[pb]i breakage|break the a[pb]i|breaking feature|(?:might|may) break things|potential incompatibility)\b|\bbreaks (?:bc|backwards? compatability)\b|\bbreaking (?:public|internal) api changes?\b|\bcompatibility-breaking\b/,
    example: "This version breaks BC for anyone who uses the door directly.",
  },
  {
    pattern:
      /\bthis (?:change|release|version) (?:is an (?:a[pb]i )?incompatibility|accidentally introduced a backwards?[ -]incompatible)|\bthis is an incompatible (?:\w+ ){1,3}change\b|(?:^|: |note that )(?:th(?:is|e) \w+|v?\d\S*) is not (?:a[pb]i|binary|source)[ -]compatible with (?:the )?(?:prior|previous|earlier|older|v?\d)/,
    example: "This release is not ABI compatible with prior releases.",
  },
  {
    pattern:
      /\b(?:may|might|could|can) (?:potentially |possibly |in (?:rare|some) cases )break (?:your|existing|some|code)\b|\b(?:may|might|could) cause (?:existing|your|some) (?:code|apps|applications|scripts) to break\b/,
    example: "This may in rare cases break code.",
  },
  {
    pattern:
      /^[^a-z]{0,6}(?:backwards?[ -]compatibility|bc) (?:warning|notice|note(?!.*\bfully )|change)\b(?:$|:| for )/,
    example: "Backwards compatibility warning: the door opens left.",
  },
  {
    pattern:
      /(?:^|[,;:] |\band )(?:bump|increment)(?:ed)? (?:the )?(?:library )?so(?:name|version)\b(?! minor| automatically)|^[^a-z]{0,6}so(?:name|version) (?:was |has been )?bump/,
    example: "Bump SONAME to libkiln6",
  },
  {
    pattern: /\b(?:can|may|might) result in (?:\w+ )?code breaking\b/,
    example: "This can result in app code breaking.",
  },
  {
    pattern:
      /^\W{0,3}(?:backwards? incompat\w*:|breaking for (?:apps|users|code|those) (?:that|who|which)\b)|(?:^|: )\W?breaking if you\b|\b(?:may|might)(?<!^(?:avoid|revert|prevent).*) break [\w ]{1,30} (?:which|that) (?:depends?|rel(?:y|ies)) on\b|^it (?:may|might) break [\w ]{1,30} if\b/,
    example: "It might break test suites which depend on the old order.",
  },
  {
    pattern: /^(?!.*预告).*(?:不向[下后]兼容|(?<!非|无|没有|无任何|不包含|不涉及|避免)破坏性(?:更新|变更))/,
    example: "这是不向下兼容的修改",
  },
  {
    pattern:
      /(?<!\b(?:next|new|a|upcoming|future) )\bmajor (?:version|release)(?: number)? (?:(?:was|is|has been) )?(?:bump(?:ed)?|change|incremented|increased) (?:is |was )?(?:because|due to|as) (?!.*\b(?:licen[cs]|stable|no (?:\w+ )?changes))|\b(?:reason for|hence) the major (?:version )?(?:bump|change|release)\b|^because .{1,200}, the (?:\S+ )?major version (?:number )?(?:was|has been) (?:bumped|incremented|increased)|\bbump to the major version (?:as|because) /,
    example: "The major version was bumped because the door now opens left.",
  },
  {
    pattern:
      /^\W{0,3}(?:there are (?:\w+ly )?(?:some |several |a few |many )|(?:significant|substantial|major) )(?:api changes|changes to (?:the )?api)\b(?! since| planned| coming|,? (?:all|but all) .*\bcompatible)|\bthe only (?:known )?incompatibility (?:vs|with (?:the )?(?:previous|version|v?\d))/,
    example: "There are some API changes in this release.",
  },
  {
    pattern:
      /\b(?:alerts|dashboards|charts|scripts)\b[^,;]{0,60} (?:which|that) [^,;]{1,80} will (?:fail|break)\b|\bwill cause all .{1,60} to be (?:\w+ and )?(?:killed|recreated|restarted)\b.{0,40} upgrade|\b(?:(?:is|are) now (?:loaded|parsed|decoded|validated)|(?:was|were)(?<!previously.*) (?:loaded|validated)) (?:with strict|strictly)\b|(?:^|: )signatures (?:on|of) .{1,80} have been (?:modified|changed|updated) to accept\b|\bmay break custom\b/,
    example: "Any alerts which presume the old label will fail.",
  },
  {
    pattern:
      /(?:^|: |, )(?:the )?(?:(?:public )?api|(?:method|function) signatures?) (?:ha(?:s|ve) )?(?:been )?changed\b(?! (?:in|by|from|upstream))|(?:^|: )changed? (?:the )?(?:signature of \S|(?:\S+ )?(?:method|function|constructor) signature\b)|\busers (?:may|might) experience compatibility (?:issues|problems)\b/,
    example: "Method signatures have changed.",
  },
  { pattern: /(?:^|: )abi change:/, example: "Lib: ABI CHANGE: add a flag to open_door" },
  { pattern: /\baction[ -](?:is )?(?:required|needed)\b/, example: "Action required: rotate your keys." },
];
