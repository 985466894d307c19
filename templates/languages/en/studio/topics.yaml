one-lesson:
  title: One lesson alone
  help: Its sheets and key are the same as in the whole.
