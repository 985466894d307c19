config:
  keys:
    slides:
      label: Slides
      help: "Also write a 16:9 PDF with each task on one page and its answer on the next."
