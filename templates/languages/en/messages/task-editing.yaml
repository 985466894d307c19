problem:
  no-such-task: "That task is no longer on the sheet.\nPick a task on the page again."
