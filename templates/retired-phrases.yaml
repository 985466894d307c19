# What a teacher's stored wording file may still name, though our own phrases no longer do.

# Keys that a release has had. A teacher's phrase under one of them, or under its plural forms, gets a warning.
keys:
  - check.costs
  - screen.confirm
  - screen.name
  - task.bond.brief
  - task.bond.caption
  - task.compare.brief
  - task.legal.brief
  - task.mistake.brief
  - task.pack.full
  - task.train.prompt-lines
  - task.trains.prompt-cm

# Blanks that our phrase has stopped using, but that are still filled in for a teacher's.
blanks:
  task.winning-throws.working: [sums]
  verdict.summary: [volume]
