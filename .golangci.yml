version: "2"
run:
  build-tags: [ci, window]
linters:
  default: standard
  enable: [copyloopvar, errorlint, intrange, lll, misspell, nolintlint, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    lll:
      line-length: 120
      tab-width: 1
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, colors, dialogs]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
