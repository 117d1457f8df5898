version: "2"
linters:
  default: standard
  enable: [misspell, unconvert, nolintlint]
formatters:
  enable: [gofmt]
