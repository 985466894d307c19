problem:
  no-such-task: "Tätä tehtävää ei enää ole monisteessa.\nValitse tehtävä sivulta uudelleen."
