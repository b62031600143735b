version: "2"
run:
  build-tags: [ci, window]
linters:
  default: standard
  enable: [copyloopvar, errorlint, intrange, misspell, nolintlint, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, colors]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
