packages:
  - packages/*
  - apps/*
  - bench
  - docs
  - examples
  - release

# Many recent versions need Node 22. This catches the indirect ones too.
engineStrict: true

allowBuilds:
  esbuild: false
  msgpackr-extract: false
