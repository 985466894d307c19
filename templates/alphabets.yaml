# How names are spelt, for telling the encoding of a file that is not UTF-8.
# `letters` are those beyond a–z. `usual` and `odd` are regular expressions, searched for in a
# word in lower case, in which V is any vowel and C any other letter.
- {name: Finnish and Swedish, letters: äöåéüšž, usual: "[äöåéü]"}
- {name: German, letters: äöüß, odd: ^ß}
- {name: Danish and Norwegian, letters: æøåé, usual: "(^|C)[æø](C|y)|å", odd: "V[æø]|[æø][aeouáéí]"}
- {name: Icelandic, letters: áðéíóúýþæö, usual: "^þ[óorú]|óttir|[urí]ður|guð", odd: "^ð|[^r]þ[^ór]|[^rfgV]ð|ý.*ý|^y?ý[^mr]|ý$|[iu]æ|ð$"}
- {name: Sámi, letters: áčđšžäö, odd: "CčC|^čC|Cč$|CđC|Cđ$"}
- {name: Estonian, letters: õäöüšž, usual: "^C*õ[^e]", odd: "õ$|Võ"}
- {name: French and Dutch, letters: àâçéèêëîïôûüÿœ, usual: "V[ëï]|ç[ao]|èCr?e|ès$|é|ôC|oît", odd: "C[ëï]|^[ëïà]|ç([^aou]|$)|Vè[^rlv]|èV|à.|[âêîôû]$|â.*[âîû]|[^o]î"}
- {name: Spanish, letters: áéíóúüñ, usual: "VñV|[áéíóú]", odd: "ñ(C|$)|Cñ"}
- {name: Portuguese, letters: áâãàçéêíóôõú, usual: "ão|ãe|õe|ç[aoã]|ês$|ôn|ân(ia|[dgc])", odd: "ã[^oe]|õ([^e]|$)|ç([^aouãõ]|$)|à.|â[^nm]"}
- {name: Italian, letters: àèéìòù, usual: "[àìòù]$", odd: "[àèìòù]."}
- {name: Albanian, letters: çë, odd: "CçC|itë$|ytë$|ienë$"}
- {name: Polish, letters: ąćęłńóśźż, usual: "ł|ń(s|c|$)|[ąę]C|ś[lnćc]|żV", odd: "^[ąęń]|ńV|^y|[aeouy][ąę]|CżC|ż$|[^rdgłV]ż|ćV|[qv]"}
- {name: Czech and Slovak, letters: áäčďéěíĺľňóôŕřšťúůýž, usual: "ř[aeiíá]|Cě|č[aeikí]|ová$|Cý$|[áí]č|š", odd: "[ĺŕ]|CřC|^řC|Cř$|CčC|^čC|Cč$|Vě|^[ěů]|Vů|ý.*ý|^y?ý"}
- {name: Hungarian, letters: áéíóöőúüű, usual: "Cő|űcs", odd: "V[őű]"}
- {name: Romanian, letters: ăâîşţ, usual: "Că|ţ[aăei]|ş", odd: "ăo|^ţC|y|ţ$"}
- {name: Croatian, letters: čćđšž, usual: "ić|[šž]", odd: "C[čćđ]C|^[čćđ]C|C[čćđ]$|[yw]"}
- {name: Turkish, letters: çğıöşüâ, usual: "Cı|^ıC|Vğ|ş|^ç|ç[eiıü]|[öü]", odd: "[aeiouöü]ı|ı[aeiouöü]|^ğ|Cğ|CçC|[qwx]"}
- {name: Lithuanian, letters: ąčęėįšųūž, usual: "Cė|Cū|[šž]|č[iy]", odd: "Vė|[ąęįų]|CčC|^čC|Cč$|[qwx]|[ae]y"}
- {name: Latvian, letters: āčēģīķļņšūž, usual: "(^|C)[āēīū]|[šž]|iņ", odd: "V[āēīū]|[āēīū]V|C[čģķļņ]C|^[čģķļņ]C|[čģķļņ]$|[qwxy]"}
# These are never mixed with a–z in one word.
- {name: Cyrillic, own-script: true, letters: абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў, usual: "(ов|ев|ин|ко|на|ий|ій|ан|ія|ия|ва|ук)$", odd: "^[ъыь]|^[^аеёиоуыэюяіїє]+$|ъ|[аеиоуыэюя]ь|[бвгджзклмнпрстфхцчшщ]й|^й[^о]"}
- {name: Greek, own-script: true, letters: αβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐΰ, usual: "[άέήίόύώ].*[ςαηυ]$|ς$", odd: "ς.|σ$|[άέήίόύώ].*[άέήίόύώ]|^[^άέήίόύώ]+[^ςάέήίόύώ]$|ΰ"}
- {name: Arabic, own-script: true, letters: ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي, usual: ., odd: "ة.|^[ءئؤةى]"}
