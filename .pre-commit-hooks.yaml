- id: repro-check
  name: repro check
  description: Validate cases, goldens and proofs without running any case's code.
  entry: repro check
  language: python
  # The whole folder is checked, since a changed fixture can make an unchanged case stale.
  files: (^|/)(cases|fixtures)/
  pass_filenames: false
