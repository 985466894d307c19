problem:
  no-such-task: "Den uppgiften finns inte längre på bladet.\nVälj en uppgift på sidan igen."
