serving:
  running: Studion är öppen bara för den här datorn. Avsluta med Ctrl+C.
  other-port: Port {port} är upptagen. Lektionerna som webbläsaren har sparat för den adressen syns inte på den här.
problem:
  port-unavailable: "Port {port} går inte att använda: {reason}.\nVälj en annan eller lämna bort --port."
  not-a-picture: "Bilden {file} går inte att läsa.\nSpara den på nytt som PNG, JPEG, WebP eller SVG."
  picture-has-links: "SVG-bilden {file} hänvisar till andra filer eller till webben, vilket inte är tillåtet.\nBädda in dess bilder eller spara den som PNG."
  picture-partly-drawn: "SVG-bilden {file} använder något som inte kan ritas här: {parts}.\nTitta på den på sidan. Spara den som PNG om den ser fel ut."
  no-cairo-for-svg-picture: "En SVG-bild behöver biblioteket cairo.\nInstallera det (macOS: brew install cairo; Windows: GTK 3 runtime; Debian: apt install libcairo2) eller spara bilden som PNG."
