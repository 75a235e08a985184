# Model-written. training/phrasebook.py explains the notation.
cues:
  not: pas|jamais|aucun|aucune
  joint: donc|parce|car|alors|si
  good: bien|parfait|possible|idéal|bon|super|correct|mieux
  bad: impossible|difficile|compliqué|mauvais|faux|exclu|trop (tôt|tard|loin|cher)|travaille|pris|prise|absent|occupé
  any: tout|n'importe (quand|quoi|quel jour)|tous les jours|partout
  except: sauf|à part|excepté|hormis|sans|au lieu de|plutôt que|et non|déteste|évitez
  want: veux|aime|voudrais
  suit: peux|va|convient|marche|arrange
  harmless: pourquoi pas|pas (mal|de problème|plus de|moins de)|sais pas|dérange pas|peu importe
  fault: arrivé|arrivée|reçu|livrée|trouve|toujours
  no: non
  oops: pardon|désolé|oups|attendez|trompé|enfin|en fait
  mean: (voulais|veux) dire|correction|changez
  concern: ouverts|fermez|dirai|trop

classes:
  or: ou|ni
  and: et
  link: de|du|le|la|à|en

words:
  weekday: lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche
  month: janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre
  spoken_hour: (<hour>|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze) heures|<hour>h
  prep: (|||||le|à|à|en|pour|du|de)
  give: |
    <prep> {given} (||s'il vous plaît|svp)|(je veux|je voudrais|je préfère|plutôt|peut-être|disons|je peux) <prep> {given}|
    <prep> {given} (me va|me convient|c'est <good>|serait <good>|ça marche)
  refuse: |
    (||surtout|mais|plutôt) pas <prep> {refused}|(sans|pas de|jamais) {refused}|
    (tout|n'importe quand|n'importe quoi|n'importe quel jour|tous les jours|partout) (sauf|à part|excepté|mais pas|hormis) <prep> {refused}|
    (je (|ne) veux pas|je n'aime pas|j'aime pas|je déteste|ce n'est pas|c'est pas|évitez) <prep> {refused}
  decline: |
    <prep> {refused} ((|ne) me (va|convient) pas|(|ça) (|ne) marche pas|je (|ne) peux pas|n'est pas <good>|c'est pas <good>|ne m'arrange pas)|
    <prep> {refused} ((est|c'est) (<bad>|trop (tôt|tard|loin|cher))|je travaille|je suis (pris|prise|absent|occupé))|
    (je (|ne) peux pas (|venir)|je (|ne) suis pas (libre|disponible|là)|impossible|je travaille) <prep> {refused}
  I_mean: non attendez|non pardon|pardon|désolé|oups|je me suis trompé|enfin|correction|non,

types:
  phone:
    non_answers: (mon numéro est|appelez-moi au|mon portable est le) <phone>
  duration:
    cue: \d ?(sec|min)
    non_answers: (donnez-moi|attendez|attends|je reviens dans|juste) (<hour>|deux|cinq|dix) (minutes|secondes)
  date:
    cue: \b(<weekday>|<month>|aujourd.?hui|demain)\b|dans 0 (jours|semaines)
    parts: <weekday>|<month>|jours?|semaines?|mois|prochaine?|suivante?|après|avant|dernier|premier|veille|lendemain
    values: |
      (aujourd'hui|demain|après-demain|après demain|<weekday>|<weekday> (prochain|en huit|<day_number>))
      (<weekday> de la semaine prochaine|dans (deux|3) (jours|semaines))
      (|<weekday>) <day_number> <month>
  time:
    cue: \dh|\d heures?|midi|minuit
    parts: \d.*|heures?|demie?|quart|moins|matin|soir|midi
    values: |
      <spoken_hour> (|et demie|et quart|moins le quart|moins dix|trente) (|||du matin|du soir)
      (<hour>h<minutes>|midi|midi et demi|minuit)

frames:
  any: |
    (|||oui,|alors|euh,) <give>
    (|||non,|alors|euh,) <refuse>
    (|||non,|alors|euh,) <refuse>
    <refuse> (,|, mais|mais) <give>
    <prep> {given} (, pas|pas|et pas|et non|au lieu de|plutôt que) <prep> {refused}
    ni <prep> {refused} ni <prep> {refused}
    {refused}, <I_mean> (|,) {given}
    <I_mean> (|,) (|je voulais dire|c'est|nous sommes|plutôt|mettez) <prep> {meant}
    (je voulais dire|je veux dire|changez pour|en fait) <prep> {meant}
    (pourquoi pas <prep> {given}|{given} (n'est pas mal|pas de problème|ne me dérange pas)|(je ne sais pas|peu importe), <give>)
    (|la commande|ma commande) {given} (n'est (|toujours) pas (arrivée|arrivé|là)|n'est jamais arrivée|n'a pas été livrée)
    (je n'ai pas reçu|j'ai pas reçu|je ne trouve pas) (|la commande|mon|ma) {given}
  choice: |
    (||désolé,|malheureusement) <decline>
    (||désolé,|malheureusement) <decline>
    <decline> (,|, mais|, donc|.) <give>
  topic: |
    (|mon|ma|le) {given} (ne marche pas|ne fonctionne pas|est cassé)
    (avez-vous|combien coûte|où est|je cherche) {given}
  date time: |
    pas (avant|après) {refused}
  number: |
    (pas plus de|au maximum|au moins|jusqu'à|pas moins de) {given}
  person: |
    (je m'appelle|je suis|mon nom est|au nom de|c'est) {given}
  asked: |
    <prep> {given} ou <prep> {given}
    ({mentioned} c'est trop?|(êtes-vous ouverts|vous êtes ouverts|vous fermez|je vous dirai) <prep> {mentioned})

non_answers: |
  (je ne sais pas|aucune idée|peu importe|pas encore|je préfère ne pas le dire|pardon|comment|quoi|pourquoi|un instant|plus tard|je vérifie)
