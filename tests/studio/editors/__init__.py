"""Drawing figures, giving dice their faces and collecting results, in Chromium on `rodprint studio`."""
