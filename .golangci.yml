version: "2"

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    # The layers of docs/architecture.md: each part lists what it may import of ours.
    depguard:
      rules:
        rules:
          files: ["${config-path}/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the rules import only fault }]
          allow:
            - example.com/morris/internal/fault
        helpers:
          files:
            [
              "**/internal/fault/**",
              "**/internal/disk/**",
              "**/internal/parallel/**",
              "**/internal/terminal/**",
              "!$test",
            ]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: a helper knows only the rules }]
        games:
          files: ["**/internal/session/**", "**/internal/record/*.go", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: a game needs only the rules }]
          allow:
            - example.com/morris/internal/fault
        importer:
          files: ["**/internal/record/importer/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the importer only makes records }]
          allow:
            - example.com/morris/internal/record$
            - example.com/morris/internal/fault
        study:
          files: ["**/internal/study/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: a study is only a record }]
          allow:
            - example.com/morris/internal/record$
        tablebase:
          files: ["**/internal/tablebase/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the tables know no player }]
          allow:
            - example.com/morris/internal/tablebase
            - example.com/morris/internal/disk
            - example.com/morris/internal/parallel
            - example.com/morris/internal/terminal
        engine:
          files: ["**/internal/engine/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the engine reads only tables }]
          allow:
            - example.com/morris/internal/engine
            - example.com/morris/internal/tablebase
        coach:
          files: ["**/internal/coach/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the coach builds on the engine }]
          allow:
            - example.com/morris/internal/coach
            - example.com/morris/internal/engine
            - example.com/morris/internal/tablebase
            - example.com/morris/internal/fault
        bridge:
          files: ["**/internal/bridge/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the page downloads all that the bridge imports }]
          allow:
            - example.com/morris/internal/bridge
            - example.com/morris/internal/session
            - example.com/morris/internal/record
            - example.com/morris/internal/study
            - example.com/morris/internal/coach
            - example.com/morris/internal/engine$
            - example.com/morris/internal/engine/network
            - example.com/morris/internal/engine/player
            - example.com/morris/internal/engine/strategy
            - example.com/morris/internal/tablebase$
            - example.com/morris/internal/fault
        live:
          files: ["**/internal/live/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the live server referees and never thinks }]
          allow:
            - example.com/morris/internal/disk
            - example.com/morris/internal/live
            - example.com/morris/internal/record$
            - example.com/morris/internal/session
        site:
          files: ["**/internal/site/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the site only hands out files }]
          allow:
            - example.com/morris/internal/site
            - example.com/morris/internal/engine/trained
            - example.com/morris/internal/tablebase
            - example.com/morris/internal/disk
        https:
          files: ["**/internal/https/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: HTTPS knows nothing of the game }]
          allow:
            - example.com/morris/internal/site$
            - example.com/morris/internal/disk
        lab:
          files: ["**/internal/lab/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the lab knows nothing of the page }]
          allow:
            - example.com/morris/internal/lab
            - example.com/morris/internal/coach
            - example.com/morris/internal/engine
            - example.com/morris/internal/tablebase
            - example.com/morris/internal/disk
            - example.com/morris/internal/parallel
            - example.com/morris/internal/terminal
        proof:
          files: ["**/internal/lab/proof/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: example.com/morris/, desc: the proof stands alone }]
          allow:
            - example.com/morris/internal/engine/strategy
            - example.com/morris/internal/lab/huge
            - example.com/morris/internal/disk
            - example.com/morris/internal/terminal
    errcheck:
      exclude-functions:
        - (*github.com/coder/websocket.Conn).CloseNow
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      tb:
        name: false # t is as good a name for a testing.TB
  exclusions:
    presets:
      - std-error-handling # Close, Flush, Remove and printing

formatters:
  enable:
    - gofmt
    - goimports

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-serial-runners: true
