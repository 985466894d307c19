problem:
  no-cairo-for-svg-picture: "An SVG picture needs the cairo library.\nInstall it (macOS: brew install cairo; Windows: the GTK 3 runtime; Debian: apt install libcairo2), or save the picture as PNG."
  not-a-picture: "This picture cannot be read.\nSave it again as PNG, JPEG or SVG."
  picture-has-links: "This SVG picture refers to other files or to the web, which is not allowed.\nEmbed its images, or save it as PNG."
