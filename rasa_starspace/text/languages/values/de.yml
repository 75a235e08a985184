# Model-written. training/phrasebook.py explains the notation.
cues:
  not: nicht|nich|kein|keine|keinen|nie|niemals
  joint: also|weil|denn|deshalb|daher|dann|wenn
  good: gut|super|prima|perfekt|ok|okay|möglich|ideal|machbar|richtig|besser
  bad: schlecht|unmöglich|schwierig|ungünstig|falsch|blöd|ausgeschlossen|unpassend|zu (früh|spät|weit|teuer|viel)|fällt (aus|weg)|arbeite|verhindert
  any: alles|egal|jeder tag|immer|überall|irgendwas
  except: außer|ausser|bis auf|abgesehen von|ohne|statt|anstatt|anstelle von|weder|auf keinen fall
  want: will|möchte|mag|brauche
  suit: geht|passt|klappt|kann
  harmless: kein problem|nicht schlecht|warum nicht|weiß nicht|keine ahnung|nicht (mehr als|über)
  fault: angekommen|geliefert|erhalten|bekommen|finde|kam|noch nicht
  no: nein|nee
  oops: sorry|entschuldigung|ups|warte|moment|halt|mein fehler|eigentlich|doch lieber
  mean: meinte|meine damit|ich meine|korrektur|ändern
  concern: geöffnet|offen|zu viele|bescheid

classes:
  or: oder|noch
  and: und
  link: der|die|das|dem|den|am|im|in|um

words:
  weekday: montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag
  month: januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember
  spoken_hour: <hour>|(eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf)
  prep: (||||am|um|in|nach|für|den|mit)
  give: |
    <prep> {given} (||bitte)|(ich möchte|ich nehme|ich hätte gern|lieber|vielleicht|wie wäre es mit|gerne|nur) <prep> {given}|
    <prep> {given} (passt|geht|ist <good>|wäre <good>|kann ich)
  refuse: |
    (||bitte|nur|bloß|aber|lieber) nicht <prep> {refused}|(kein|keinen|keine|ohne|auf keinen fall) {refused}|
    (alles|egal|jeder tag|immer|überall|irgendwas) (außer|ausser|nur nicht|bis auf|abgesehen von) <prep> {refused}|
    ich (will|möchte|mag|brauche) (nicht <prep>|kein|keinen|keine) {refused}|
    <prep> {refused} ((will|möchte|mag) ich nicht|(|bitte|lieber) nicht|kommt nicht in frage)
  decline: |
    <prep> {refused} (geht|passt|klappt) (|es|mir|leider|bei mir) nicht|<prep> {refused} (kann ich|habe ich) (|leider) (nicht|keine zeit)|
    {refused} ist (|leider|eher) (<bad>|nicht <good>|zu (früh|spät|weit|teuer|viel))|{refused} fällt (aus|weg)|
    ich (kann|schaffe es) (nicht <prep> {refused}|<prep> {refused} nicht)|<prep> {refused} (arbeite ich|bin ich (weg|verhindert|nicht da))
  I_mean: nein|nein warte|ach nein|sorry|entschuldigung|ups|moment|korrektur|halt|doch lieber|mein fehler

types:
  phone:
    non_answers: (meine nummer ist|rufen sie mich an unter|ruf mich an unter) <phone>
  duration:
    cue: \d ?(sek|min|stund)
    non_answers: (gib mir|geben sie mir|warte|moment,|bin zurück in|noch) (<hour>|zwei|fünf|zehn) (minuten|sekunden)
  date:
    cue: \b(<weekday>|<month>|heute|morgen|übermorgen)\b|in 0 (tagen|wochen)
    parts: <weekday>|<month>|tage?n?|wochen?|monats?|(über)?nächste[nr]?|letzte[nr]?|nach|vor|ende|anfang|mitte
    values: |
      (heute|morgen|übermorgen|<weekday>|(nächsten|diesen|übernächsten|kommenden) <weekday>)
      (<weekday> (nächste woche|in einer woche|in zwei wochen)|nächste woche <weekday>|in (zwei|3) (tagen|wochen))
      (|<weekday> den) <day_number>. <month>
  time:
    cue: \d uhr|(halb|vor|nach) 0|viertel
    parts: \d.*|uhr|halb|viertel|dreiviertel|vor|nach|morgens|abends|nachmittags
    values: |
      (<spoken_hour>|<hour>:<minutes>) uhr (|||morgens|abends|nachmittags|30)
      (halb|viertel vor|viertel nach|zehn vor|zwanzig nach|fünf vor halb|dreiviertel) <spoken_hour>

frames:
  any: |
    (|||ja,|also|hm,) <give>
    (|||nein,|also|hm,) <refuse>
    (|||nein,|also|hm,) <refuse>
    <refuse> (,|, sondern|sondern|, aber) <give>
    <prep> {given} (, nicht|nicht|und nicht|statt|anstatt|anstelle von) <prep> {refused}
    (weder {refused} noch {refused}|nicht {refused} oder {refused})
    {refused}, <I_mean> (|,) {given}
    <I_mean> (|,) (|ich meinte|ich meine|es sind|es ist|mach|doch) {meant}
    (ich meinte {meant}|bitte auf {meant} ändern|eigentlich {meant})
    (warum nicht {given}|{given} ist (kein problem|nicht schlecht)|(weiß nicht|egal|keine ahnung), <give>)
    (|bestellung|meine) {given} (ist (|noch) nicht (angekommen|da)|kam nie an|wurde nicht geliefert|habe ich nicht (erhalten|bekommen))
    ich (habe {given} (|noch) nicht (erhalten|bekommen)|finde {given} nicht)
  choice: |
    (||leider|nein,) <decline>
    (||leider|nein,) <decline>
    <decline> (,|, aber|, also|.) <give>
  topic: |
    (|mein|meine|das) {given} (funktioniert nicht|geht nicht|ist kaputt|lädt nicht)
    (haben sie|was kostet|wo ist|ich suche) {given}
  date time: |
    nicht (vor|nach) {refused}
  number: |
    (nicht mehr als|höchstens|nicht über|mindestens|bis zu) {given}
  person: |
    (ich heiße|ich bin|mein name ist|auf den namen) {given}
  asked: |
    (|entweder) {given} oder {given}
    ((ist|sind) {mentioned} zu (viel|viele|spät)|haben sie <prep> {mentioned} (geöffnet|offen)|ich sage <prep> {mentioned} bescheid)

non_answers: |
  (weiß nicht|keine ahnung|egal|weiß ich noch nicht|sage ich nicht|wie bitte|was|warum|moment mal|später|ich schaue nach|gleich)
