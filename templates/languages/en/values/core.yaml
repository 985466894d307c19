# What a value is called. The first name is shown, and every name in every language may be typed in a config.
level: {easy: [Easy], medium: [Medium], hard: [Hard]}
game: {packing: [The packing game], capture: [Grid capture]}
per: {pupil: [Each pupil, student], pair: [Each pair], group: [Each table, table]}
theme: {color: [Colour], ink-saving: [Black and white, inksaving]}
rod-colors: {hungarian: [Hungarian], cuisenaire: [Cuisenaire]}
scoring: {standard: [Standard], beginner: [Beginner]}
support: {large: [Large print, large type, large font, large text], capitals: [Capital letters, caps, all caps, uppercase, upper case, block capitals], fewer: [Fewer tasks]}
flag: {"true": ["yes", "on"], "false": ["no", "off"]}
none: {none: [None]}
