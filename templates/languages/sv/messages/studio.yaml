problem:
  not-a-zip: |-
    Zip-filen går inte att öppna.
    Den är skadad eller har lösenord. Spara lektionen på nytt, eller packa upp den och öppna filerna tillsammans.
  not-a-lesson: |-
    Här finns ingen lektion.
    Öppna en .yaml- eller .zip-fil som har sparats från studion. En klasslista hör till fliken Klass i en lektion.
  several-lessons: |-
    Här finns flera lektioner: {known}.
    Öppna en i taget, tillsammans med filerna som den nämner.
