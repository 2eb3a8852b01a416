repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff
        entry: scripts/test -q -e lint
        language: system
        types: [python]
        pass_filenames: false
      - id: repro-check
        name: repro check
        entry: scripts/test exec -q -e cases -- repro check
        language: system
        files: ^(cases|fixtures)/
        pass_filenames: false
