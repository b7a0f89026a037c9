version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    # A file must pass every rule that names it. These hold the layers of docs/architecture.md, from the bottom up.
    depguard:
      rules:
        leaves:
          files: ["**/internal/scene/**", "**/internal/hex/**", "**/internal/words/**", "**/docs/*.go", "**/scenarios/*.go", "**/web/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
        geom:
          files: ["**/internal/geom/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene]
        kernel:
          files: ["**/internal/game/**", "**/internal/scenario/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game]
        aids:
          files: ["**/internal/house/**", "**/internal/editor/**", "**/internal/folder/**", "**/internal/ruler/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game$, punica/internal/scenario]
        ai:
          files: ["**/internal/ai/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game$]
        rules:
          files: ["**/internal/rules/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game$, punica/internal/scenario, punica/internal/house, punica/internal/editor, punica/internal/ruler, punica/internal/ai, punica/internal/rules/, punica/scenarios$]
        coach:
          files: ["**/internal/coach/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game$, punica/internal/ai]
        match:
          files: ["**/internal/match/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/editor, punica/internal/folder, punica/internal/ai, punica/internal/coach, punica/internal/match]
        catalog:
          files: ["**/internal/catalog/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game$, punica/internal/scenario, punica/internal/house, punica/internal/editor, punica/internal/folder, punica/internal/ai, punica/internal/rules/, punica/internal/match$, punica/scenarios$]
        services:
          files: ["**/internal/lab/**", "**/internal/paper/**", "**/internal/store/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game$, punica/internal/scenario, punica/internal/ai, punica/internal/coach, punica/internal/match$, punica/docs, punica/web$]
        serving:
          files: ["**/internal/server/**", "**/internal/queue/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game$, punica/internal/scenario, punica/internal/editor, punica/internal/folder, punica/internal/ai, punica/internal/coach, punica/internal/match$, punica/internal/lab, punica/internal/paper, punica/internal/store, punica/docs, punica/web$]
        main:
          files: ["**/cmd/punica/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/cli]
        # What holds of any package, a new one included.
        only-main-imports-cli:
          files: ["**/*.go", "!**/cmd/punica/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/cli, desc: only cmd/punica runs the commands}]
        only-commands-import-the-catalog:
          files: ["**/*.go", "!**/internal/cli/**", "!**/cmd/**", "!**/scenarios/measure/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/catalog, desc: take a match.Library instead}]
        only-the-catalog-imports-rules:
          files: ["**/*.go", "!**/internal/catalog/**", "!**/internal/rules/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/rules/, desc: nothing else knows a rule set by name}]
        # Rules know neither the computer nor each other, but a campaign knows its battles, and a bot its own rules.
        no-computer-in-rules:
          files: ["**/internal/rules/*/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/ai, desc: the computer's play belongs in bot}]
        battles:
          files: ["**/internal/rules/*/*.go", "!**/internal/rules/hannibal/*.go", "!**/internal/rules/solo/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/rules/, desc: rule sets do not import each other}]
        hannibal:
          files: ["**/internal/rules/hannibal/*.go", "**/internal/rules/hannibal/bot/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/rules/, desc: a campaign imports only the rules of its battles}]
          allow: [punica/internal/rules/hannibal$, punica/internal/rules/dba$]
        solo:
          files: ["**/internal/rules/solo/*.go", "**/internal/rules/solo/bot/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/rules/, desc: a campaign imports only the rules of its battles}]
          allow: [punica/internal/rules/solo$, punica/internal/rules/onehour$, punica/internal/rules/galley$]
        cca:
          files: ["**/internal/rules/cca/bot/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/rules/, desc: a bot imports only its own rules}]
          allow: [punica/internal/rules/cca$]
        dba:
          files: ["**/internal/rules/dba/bot/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/rules/, desc: a bot imports only its own rules}]
          allow: [punica/internal/rules/dba$]
        galley:
          files: ["**/internal/rules/galley/bot/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/rules/, desc: a bot imports only its own rules}]
          allow: [punica/internal/rules/galley$]
        onehour:
          files: ["**/internal/rules/onehour/bot/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/rules/, desc: a bot imports only its own rules}]
          allow: [punica/internal/rules/onehour$]
        spqr:
          files: ["**/internal/rules/spqr/bot/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/internal/rules/, desc: a bot imports only its own rules}]
          allow: [punica/internal/rules/spqr$]
  exclusions:
    presets:
      - std-error-handling
    paths:
      - web/node_modules
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [punica]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
