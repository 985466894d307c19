# What the page says when the studio cannot start. It is shown in every language at once.
browser:
  title: The studio cannot start here
  no-scripts: This is a preview, or JavaScript is turned off. Save the file and open it in a web browser, such as Chrome. An iPad only previews files, so use a computer or a Chromebook, or ask your school to put the file on a web page.
  too-old: This browser is too old, or its settings block WebAssembly. Update it, ask your school's IT support, or use another device.
  oldest: "These browsers and later ones work: {browsers}."
