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
    depguard:
      rules:
        base:
          files: ["**/internal/scene/**", "**/internal/hex/**", "**/internal/geom/**", "**/internal/words/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene]
        kernel:
          files: ["**/internal/game/**", "**/internal/scenario/**", "**/internal/ruler/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler]
        shared-by-rules:
          files: ["**/internal/ai/**", "**/internal/coach/**", "**/internal/editor/**", "**/internal/folder/**", "**/internal/house/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/ai]
        cca:
          files: ["**/internal/rules/cca/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/house, punica/internal/editor, punica/internal/ai, punica/scenarios, punica/internal/rules/cca]
        dba:
          files: ["**/internal/rules/dba/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/house, punica/internal/editor, punica/internal/ai, punica/scenarios, punica/internal/rules/dba]
        galley:
          files: ["**/internal/rules/galley/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/house, punica/internal/editor, punica/internal/ai, punica/scenarios, punica/internal/rules/galley]
        onehour:
          files: ["**/internal/rules/onehour/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/house, punica/internal/editor, punica/internal/ai, punica/scenarios, punica/internal/rules/onehour]
        spqr:
          files: ["**/internal/rules/spqr/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/house, punica/internal/editor, punica/internal/ai, punica/scenarios, punica/internal/rules/spqr]
        hannibal:
          files: ["**/internal/rules/hannibal/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/house, punica/internal/editor, punica/internal/ai, punica/scenarios, punica/internal/rules/hannibal, punica/internal/rules/dba]
        solo:
          files: ["**/internal/rules/solo/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/house, punica/internal/editor, punica/internal/ai, punica/scenarios, punica/internal/rules/solo, punica/internal/rules/onehour, punica/internal/rules/galley]
        match:
          files: ["**/internal/match/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/ai, punica/internal/coach, punica/internal/editor, punica/internal/folder, punica/internal/match]
        services:
          files: ["**/internal/lab/**", "**/internal/paper/**", "**/internal/store/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/ai, punica/internal/coach, punica/internal/editor, punica/internal/folder, punica/internal/match, punica/docs, punica/web]
        serving:
          files: ["**/internal/server/**", "**/internal/queue/**", "!$test"]
          list-mode: lax
          deny: [{pkg: punica/, desc: docs/architecture.md gives the layers}]
          allow: [punica/internal/scene, punica/internal/hex, punica/internal/geom, punica/internal/words, punica/internal/game, punica/internal/scenario, punica/internal/ruler, punica/internal/ai, punica/internal/coach, punica/internal/editor, punica/internal/folder, punica/internal/match, punica/docs, punica/web, punica/internal/lab, punica/internal/paper, punica/internal/store]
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
