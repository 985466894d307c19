serving:
  running: The studio is open to this computer only. Ctrl+C stops it.
  other-port: Port {port} is in use. The lessons that your browser keeps for that address will not show at this one.
problem:
  port-unavailable: "Port {port} cannot be used: {reason}.\nChoose another, or leave --port out."
  not-a-picture: "The picture {file} cannot be read.\nSave it again as PNG, JPEG, WebP or SVG."
  picture-has-links: "The SVG picture {file} refers to other files or to the web, which is not allowed.\nEmbed its images, or save it as PNG."
  picture-partly-drawn: "The SVG picture {file} uses something that cannot be drawn here: {parts}.\nLook at it on the page. If it is wrong, save it as PNG."
  no-cairo-for-svg-picture: "An SVG picture needs the cairo library.\nInstall it (macOS: brew install cairo; Windows: the GTK 3 runtime; Debian: apt install libcairo2), or save the picture as PNG."
