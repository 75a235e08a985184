negations: >
  nicht, nich, kein*, nie, niemals, nicht mehr, auf keinen fall, nichts, niemand, keinesfalls,
  anstatt
wishes: >
  bitte, möchte*, will, wollen, soll*, brauche*, lieber, nicht *ieren, nicht ab*en, nicht *ellen,
  nicht löschen, nicht buchen, nicht kündigen, nicht ändern, ich bin, wir sind, gefällt, mag, ^nicht
  *en, ^noch nicht *en, noch nicht *ieren, noch nicht sperren, noch nicht kündigen, noch nicht
  löschen, noch nicht ab*en, will noch, möchte* noch, bitte noch, ^*ieren sie, ^*chen sie, ^*igen
  sie, ^*ellen sie, ^*rren sie, ^*icken sie, ^*nden sie, ^*ern sie, nicht gesagt, nie gesagt, nicht
  gebeten, nie gebeten, nie verlangt, wollte, auf keinen fall, keinesfalls, anstatt
complaints: >
  kann, kannst, können, konnte*, lässt, funktionier*, klappt, geklappt, geht nicht, geht nicht mehr,
  noch, weiß, weiss, verstehe, finde, sehe, komme, erkenne, kenne, erhalten, bekommen, bekomme,
  angekommen, habe kein*, warum, wieso, wie, was, wo, wann, wenn, ob, falls, ^haben sie, ^sind sie,
  ^können sie, ^gibt es, habe * kein*, kein* internet, kein* empfang, kein* verbindung, kein* netz,
  kein* zugang, kein* zugriff, kein* ahnung, funktionier* nicht, klappt nicht, kann nicht, kann *
  nicht, kann * * nicht, kann * * * nicht
retractions: >
  ^nein, doch nicht, lieber nicht, ^bitte nicht, ach nein, vergiss es, vergessen sie es, lass es,
  lassen sie es, war ein scherz
reports: >
  ist, sind, war, waren, wurde*, habe, hat, kam
contrasts: >
  anstatt
preambles: >
  wäre dankbar wenn, wäre ihnen dankbar, wäre dankbar, würde mich freuen, ich hoffe sie können, ich
  hoffe du kannst
reversals: >
  storniere*, stornierung, absagen, abbrechen, abbestellen, widerruf*, rückgängig, zurücknehmen,
  aufheben, stoppe*, beende*, lösche*, entferne*, deaktiviere*
opposites:
  - wieder- / un-, ent-, de-
  - >
    starte*, fortsetzen, behalte*, verlänger*, aktiviere*, reaktiviere*, abonniere*, anmelden,
    buche, buchen, reserviere*, eröffne*, hinzufügen, einschalten, anschalten, anmachen, schalte * *
    ein, entsperre* / stoppe*, pausiere*, kündig*, storn*, absag*, abbestell*, abmeld*, beende*,
    lösche*, entferne*, deaktiviere*, ausschalten, abschalten, ausmachen, schalte * * aus, sperre,
    sperren
  - sperre, sperren, abschließen, verriegel* / entsperre*, freischalten, aufschließen, entriegel*
  - >
    erhöh*, anheben, höher*, lauter, heller, wärmer / senke*, verringer*, reduzier*, niedriger*,
    leiser, dunkler, kälter, weniger
  - einzahl* / abheb*, auszahl*
  - annehmen, bestätige* / ablehnen
  - einloggen / ausloggen
  - verloren, gestohlen / gefunden, wiedergefunden
stops: >
  kündig*, gekündigt, storn*, abbestell*, absag*, abgesagt, abmeld*, lösch*, gelöscht, beend*,
  stopp*, entfern*, sperr*, gesperrt, deaktivier*, ab
yes: ja, jawohl
no: nein, nee, nö
openings: >
  hallo, hi, hey, moin, servus, grüezi, grüß gott, guten morgen, guten tag, guten abend,
  sehr geehrte*, liebes, entschuldig*, entschuldigen sie, verzeih*, sorry, tut mir leid, kurze frage
closings: >
  dank*, vielen dank, besten dank, herzlichen dank, lieben dank, ich danke, bedanke, tschüss,
  tschüs, ciao, auf wiedersehen, bis bald, bis dann, gruß, grüße, grüßen, viele grüße, liebe grüße,
  beste grüße, mit freundlichen grüßen, mfg, lg, vg, schönen tag, schönen abend, einen schönen
pleasantries: >
  dank* für, dank* * für, dank* dass, entschuldig* * die, entschuldig* für, verzeih*, ich hoffe,
  wünsche ihnen, wünsche dir, freue mich auf, dankbar, wie geht es, ihre zeit, ihre mühe
fillers: >
  ich, mich, mir, wir, uns, sie, ihnen, ihr, ihre, ihren, du, dir, dich, deine, euch, eure, es, das,
  der, die, den, dem, ein, eine, einen, mein, meine, alle, alles, bin, ist, sind, war, wäre, habe,
  hab, hätte, haben, geht, können, könnten, kannst, würde, für, im, in, an, auf, mit, von, zu, und,
  dass, sehr, so, ganz, noch, nochmal, schon, mal, vielmals, bitte, gut, gute, super, prima, ok,
  okay, schön, schönes, nett, lieb, herzlich, morgen, tag, abend, wochenende, heute, voraus, hoffe,
  wünsche, freue, antwort, rückmeldung, hilfe, helfen, unterstützung, mühe, zeit, geduld, störung,
  störe, stören, frage, kurz, kurze, damen, herren, team, zusammen, leute
conjunctions: >
  aber, sondern, weil, und (ich), und (möchte*), und (will), und (brauche), und (bitte), deshalb,
  daher, also (bitte)
numbers: >
  null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn,
  vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig, dreißig, vierzig, fünfzig
hesitations: äh, ähm, hm, hmm, oh, ach, hä, lol, nö, jo, ok, okay, klar, naja, moment, stop, stopp
days: >
  heute, morgen, übermorgen, gestern, montag, dienstag, mittwoch, donnerstag, freitag, samstag,
  sonntag
months: >
  januar, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember
questions: >
  wie, was, wann, wo, wohin, woher, warum, wieso, wer, welche*, wieviel*, ^ist, ^sind, ^hat, ^haben,
  ^gibt, ^kann, ^können, ^geht, ^muss, ^darf, ^kostet
references: >
  es, er, ihn, das, dies*, davon, dafür, dazu, damit, daran, darüber, dort, andere*
impersonals: gibt es, es gibt, es möglich, wie geht es, spät ist es
links: was ist mit, wie ist es mit, wie sieht es mit, ^und, ^aber, ^oder, ^auch, ^nein, ich meinte
additions: und, außerdem, sowie, übrigens
first: 1te, erstens, erste, erstes, ersten, erster, ersteres, eins
second: 2te, zweitens, zweite, zweites, zweiten, zweiter, zwei, zwo
third: 3te, drittens, dritte, drittes, dritten, dritter, drei
last: letzte, letztes, letzten, letzter, letzteres
choosing: der, die, das, den, nummer, nr, option, bitte, danke, ja, ich meine, ich meinte, ich nehme
