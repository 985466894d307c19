keeping:
  go-back: Palaa tuntiin
  state:
    saving: Tallennetaan…
    saved: Tallessa tässä selaimessa
    no-names: Tallessa ilman nimiä
    failed: Ei tallessa
drafts:
  unused: Kirjoittamiasi nimiä ei ole vielä lisätty tunnille.
  use: Lisää ne ensin
  save-without: Tallenna ilman niitä
  discard-ask: Hylätäänkö muutoksesi?
  discard: Hylkää
  keep: Ei, säilytä
saves:
  open: Avaa oppilaiden sivut, {name}
  outdated: 'Tunti on muuttunut sen jälkeen, kun nämä tehtiin: {names}. Tallenna ne uudelleen, jotta sivut ja vastaukset täsmäävät.'
storage:
  title: Tallennetut tiedot
  what: Tämä selain säilyttää tuntisi oppilaineen ja tiedostoineen, keskeneräiset työt ja Luokan tulosten pelit. Ne voi avata jokainen, joka käyttää selainta sinun tunnuksellasi. Koulu saattaa tyhjentää ne, kun kirjaudut ulos, joten tallenna tärkeät tunnit tiedostoiksi.
  ask: Säilytetäänkö oppilaiden nimet tässä selaimessa?
  shared: Studio avattiin tiedostosta. Mikä tahansa muu tällä koneella tiedostosta avattu verkkosivu saattaa voida lukea sen tallentamat tiedot.
  if-not: Jos vastaat ei, nimet tulostuvat silti, mutta tunnit säilytetään ilman niitä.
  'yes': Säilytä nimet
  'no': Älä säilytä nimiä
  earlier: Jos otat tämän pois käytöstä, aiemman tunnin nimet säilyvät, kunnes muutat tuntia tai poistat sen.
  other-copy: Firefox säilyttää tunnit erikseen tämän tiedoston jokaiselle kopiolle. Toisella kopiolla tekemäsi tunnit ovat yhä tallessa. Avaa se kopio, tai siirrä tämä sen tilalle samalla nimellä.
  remove: Poista kaikki
  remove-ask: Poistetaanko kaikki tunnit, nimet ja pelit, joita rodprint säilyttää täällä? Tätä ei voi kumota.
  removed: Kaikki on poistettu. Tallentamasi tiedostot ovat yhä ladatuissa tiedostoissa.
  not-removed: Selain ei poistanut kaikkea. Yritä uudelleen, tai tyhjennä sivustotiedot selaimen asetuksista.
  opening: Avataan työtäsi…
  no-answer: Selaimen tallennustila ei vastaa, joten tallessa olevia tunteja ei voi nyt avata. Voit silti tehdä tunnin ja tallentaa sen tiedostoksi.
results:
  clear: Poista kaikki tiedostot
  clear-ask: Poistetaanko kaikki nämä tiedostot tuloksista?
figure-editor:
  edit-set: 'Muokkaa: {name}…'
  open-ask: Lisätäänkö sarja näiden kuvioiden joukkoon vai korvataanko ne?
  open-add: Lisää
  open-replace: Korvaa
form:
  figures-replaced: Tämä korvaa omat kuviosi. Kumoamalla saat ne takaisin.
class:
  board-in-turn: Seuraava vuorossa
  same-grade: Sama kuin luokalla
print:
  as:
    pdf: PDF
    html: Verkkosivu
  absent: Tässä tunnissa ei ole näitä.
  nothing-dealt: Mitään ei muutettu, koska uusi arvonta antaa tälle tunnille samat sivut. Vain tehtävät ja arvotut alustat vaihtuvat.
