# Model-written phrases of replies to a yes-or-no question. docs/development.md has the notation.
yes: |
  (ja|jo|jap|jep|jup|jupp|joa|jou|jau|jaa|jawohl|jawoll|yes|yep|j|mhm)
  (genau|richtig|korrekt|stimmt|passt|exakt|einverstanden|bestätigt|bestätigen|abgemacht|gerne|gern)
  (klar|natürlich|sicher|absolut|definitiv|unbedingt|selbstverständlich|freilich|logisch|logo|gewiss)
  (perfekt|super|prima|toll|wunderbar|top|klasse|spitze|ausgezeichnet|bestens|tiptop|leiwand)
  (na klar|aber klar|aber ja|aber sicher|aber gerne|aber natürlich|ja doch|klar doch|sicher doch|ganz genau|genau so|genau das|sehr gerne|sehr gern|sehr gut|ganz sicher|ganz bestimmt)
  (auf jeden Fall|auf alle Fälle|auf jeden|hundertprozentig|100 %|zu 100 %|warum nicht|warum nicht ?|kein Problem|keine Einwände|nichts dagegen|spricht nichts dagegen|geht klar|in Ordnung|geht in Ordnung)
  (das ist|ist|alles|es ist|das wäre|wäre|so ist es|die Angaben sind) (|alles|so|genau|völlig|sehr) (richtig|korrekt|gut|super|perfekt|in Ordnung|ok|okay|prima|toll|bestens) (|so|für mich)
  (|das|es|alles|der Termin) (passt|stimmt) (|so|alles|genau|mir|uns|für mich) (|gut|perfekt|super)
  (|das) (klingt|klingt sehr|klingt doch) (gut|super|prima|perfekt|toll|richtig)
  (|das) (hört sich gut an|sieht gut aus|wäre nett|wäre lieb|ist mir recht|ist es|geht so in Ordnung)
  (gute Idee|so ist es|so machen wir das|so machen wir es|machen wir so|Sie haben recht|du hast recht|genau das will ich|genau das meinte ich)
  (|bitte|dann) (mach|mache|machen Sie|tu|tun Sie) (das|es|mal|das mal|ruhig|weiter) (|bitte|so|ruhig|einfach|gleich)
  (machs|bitte machen|gerne machen|leg los|legen Sie los|los geht's|nur zu|dann los|her damit|fahren Sie fort|bitte fortfahren|fortfahren|ausführen)
  (|das) (kannst du|können Sie) (|so|gerne|ruhig) machen
  (|ich) (bestätige|stimme zu|bin einverstanden|bin dabei|bitte darum) (|das|es)
  (ich bin|bin) (|mir) (|ganz|absolut|sehr|völlig|100 %) sicher
  (|bitte|einfach|gerne|jetzt) VERB (sie|es|das|ihn|die|den|bitte|danke) (|bitte|jetzt|sofort|einfach|ruhig|trotzdem)
  (bitte|einfach|gerne|jetzt|sofort|trotzdem) VERB
  (|bitte) VERB Sie (sie|es|das|ihn|bitte) (|bitte|sofort)
  (|bitte) VERB (|Sie) (|bitte) (die|das|den|meine|mein|meinen|diese) ECHO (|bitte|sofort)
  (|bitte) (die|das|den|meine|mein|meinen|diese) ECHO (|bitte|sofort) VERB
  (ich möchte|ich will|ich würde gerne|Sie können|du kannst|kannst du|können Sie) (|sie|es|das|ihn|die ECHO|meine ECHO|mein ECHO|den ECHO) (|gerne|ruhig|wirklich) VERB
  (sie|die|das|es|der) (kann|soll|darf) VERB werden
  (👍|👌|✅|✔|☑|💯)
ok: |
  (ok|okay|oke|oki|okey|k|okidoki|gut|na gut|also gut|alles klar|schön|cool|doch) (|dann|bitte)
  (bitte|VERB|weiter|los|von mir aus)
no: |
  (nein|nee|ne|nö|nope|no|nei|n|niemals|nie|negativ|nix da|auf keinen Fall|auf gar keinen Fall|keinesfalls)
  (lieber|doch|bitte|besser|eher|eigentlich|jetzt|noch|heute|bloß|natürlich|sicher|ganz sicher|bestimmt|absolut|definitiv|überhaupt|gar|leider|momentan|im Moment|erstmal|so|doch lieber) nicht
  nicht (jetzt|heute|wirklich|ganz|nötig|notwendig|mehr nötig|interessiert|einverstanden|das|diese)
  (|das ist|ist|es ist) (falsch|nicht richtig|nicht korrekt|nicht in Ordnung|nicht ok|nicht gut|nicht nötig|zu teuer|zu viel|zu spät|zu früh)
  (|das|es) (stimmt|passt|geht) (|so|mir|leider) nicht
  (das will ich|das möchte ich|das wollte ich|das meinte ich|will ich|möchte ich|ich will|ich möchte|ich will das|ich möchte das) (|doch|noch) nicht
  (|bitte|doch|noch|lieber|bloß) (nicht|nichts) (VERB|machen|tun|buchen|ändern|bestellen)
  (VERB|mach|machen Sie|tu|tun Sie) (|sie|es|das|Sie sie|Sie es|Sie das|die ECHO|meine ECHO|mein ECHO) (|bitte|noch|doch) (nicht|nichts)
  (ich möchte|ich will|bitte) (|sie|es|das|die ECHO|meine ECHO|mein ECHO) (|doch|noch) nicht VERB
  (|ich möchte|ich will|bitte) (|sie|es|die ECHO|meine ECHO|mein ECHO) (|doch|lieber) (behalten|beibehalten|so lassen|bestehen lassen)
  ich behalte (sie|es|ihn|das) (|doch|lieber)
  (lass|lassen Sie|lassen wir) (mal|es|das|sie|alles|gut sein|stecken) (|so|sein|bleiben|lieber|wie es ist)
  (abbrechen|abbruch|stopp|stop|halt|zurück|vergiss es|vergessen Sie es|brich ab|schon gut|hat sich erledigt|kein Bedarf|kein Interesse)
  (ich habe|ich hab|hab|habe) (es mir|mir das|mirs) anders überlegt
  (|vielleicht) (ein andermal|ein anderes Mal|nächstes Mal)
  (ich mache das selbst|das mache ich selbst|ich verzichte)
  (👎|❌|🚫|🙅|⛔|✋)
correction: |
  (ich meinte|ich meine|ich sagte|gemeint war|ich wollte eigentlich|es sollten|es müssen) ANY
  (lieber|besser|doch lieber|stattdessen|sondern|eigentlich|mach lieber|ich möchte lieber|ich hätte lieber) ANY
  ANY (statt|anstatt|anstelle) ANY
  (|bitte|ich möchte|können Sie|kannst du) ANY (ändern|verschieben|korrigieren|umbuchen) (|?)
  (ändere|ändern Sie|verschiebe|verschieben Sie|korrigiere) ANY
  (ANY wäre besser|ANY passt besser|mach ANY daraus|mach ANY draus)
  (geht auch|geht es auch|ginge auch|gibt es auch) ANY (|?)
  (falsche|falscher|falsches|die andere|eine andere|einen anderen|ein anderes) (|ANY)
  (mein Fehler|Korrektur|ups|ich habe mich vertippt)
unsure: |
  (warte|warten Sie|wart|Moment|Augenblick|Sekunde|einen Moment|einen Augenblick|eine Sekunde|langsam) (|mal|kurz|noch)
  (jein|naja|na ja|hm|hmm|hmmm|hä|tja|puh|passt schon|egal|mir egal|mal sehen|mal schauen|geht so|wie du meinst|wenn Sie meinen)
  (vielleicht|eventuell|evtl|vllt|wahrscheinlich|vermutlich|möglicherweise|wohl|eher|ziemlich|fast|teilweise|theoretisch|im Prinzip|an sich|eigentlich schon|eigentlich ja) (|ANY)
  (ich glaube|ich glaub|ich denke|ich denk|ich schätze|ich vermute|glaube|glaub|denke) (|schon|ja|ANY)
  (ich weiß|weiß|weiß ich) (|es|noch) nicht (|ANY)
  (|ich bin|bin) (|mir) (|noch) (nicht sicher|nicht ganz sicher|nicht so sicher|unsicher|unentschlossen)
  (keine Ahnung|schwer zu sagen|kommt drauf an|kommt darauf an|das kommt darauf an|kann sein|ich verstehe nicht)
  (ich muss|muss|lass mich|lassen Sie mich|ich überlege|ich frage|ich melde mich|ich schaue) (|ANY)
  (kann ich|darf ich|können wir|ich möchte|ich will) (|das|es|mir das) (vorher|erst|zuerst|noch|nochmal|später|kurz) ANY (|?)
  (wenn|falls|sofern|solange|sobald|nachdem|bevor|bis|vorausgesetzt|außer|es sei denn|unter der Bedingung|Hauptsache|ohne) ANY
  (aber|allerdings|jedoch|obwohl|wobei|oder|nur|erst|zuerst|vorher) (|ANY) (|?)
  (|ANY) (später|morgen|übermorgen|nächste Woche|nächsten Monat|irgendwann|danach|oder nicht)
  (wirklich|echt|sicher|ernsthaft|was|wie|warum|wieso|weshalb|wozu|wie bitte|welche|und|und dann|und jetzt|sind Sie sicher|bist du sicher) ?
  (welche|welches|welcher|welchen) ECHO (|ANY) (|?)
  (was passiert|was heißt|was bedeutet|was ist mit|was ist wenn|was wenn|wie meinen Sie|wie meinst du|was meinen Sie|was meinst du|soll ich|sollte ich|muss ich|verliere ich|warum|wieso) (|ANY) (|?)
  (kostet|was kostet|wie viel kostet|wieviel kostet) (das|mich|es|die VERB) (|ANY) (|?)
  (gibt es|fallen|entstehen|kommen|wie hoch sind) (|da|dafür|dabei|mir|die) (Gebühren|Kosten|eine Gebühr|Stornogebühren) (|ANY) (|?)
  (ist das|ist es|wäre das) (|denn|auch|dann) (kostenlos|gratis|umsonst|kostenpflichtig|endgültig|sicher|nötig|verbindlich) (|?)
  (kann ich|kann man|lässt sich) (das|es|sie) (|ANY) (rückgängig|widerrufen|ändern|behalten|zurückholen) (|machen) (|?)
  (verstehe|verstanden|aha|ach so|achso|gut zu wissen|interessant|Scherz|war ein Witz|von wegen|als ob|haha|lol|nicht)
  (wie|was|wie viel|ist|ist der|ist es dafür|geht|haben Sie|hast du|bekomme ich|wird) (|ANY) (Gebühr|Gebühren|Kosten|berechnet|verliere|überhaupt|nicht|stattdessen|Moment|warten|später|morgen|auch frei|auch möglich) (|ANY) ?
  (geht|ginge) (das|es) (auch|noch) (|ANY) ?
  (?|🤔|🤷|😕|🙄)
polite: |
  (danke|vielen Dank|dankeschön|besten Dank|herzlichen Dank|lieben Dank|ich danke|merci|thx) (|schön|sehr|dir|Ihnen|vielmals|im Voraus|nochmal)
  (danke|vielen Dank|besten Dank) (für die|für Ihre|für deine) (Hilfe|Mühe|Info|Unterstützung|Nachfrage|schnelle Hilfe)
  (bitte|bitte schön|sehr nett|sehr freundlich|das ist nett|das ist lieb)
  (tschüss|ciao|auf Wiedersehen|schönen Tag|schönen Tag noch|schönen Abend|viele Grüße|lg|mfg|hallo|hi|moin|servus)
  (oh|ah|ach|na|also|äh|ähm|und|dann|nun|wirklich|leider|sorry|Entschuldigung|tut mir leid)
  (sofort|jetzt|gleich|so schnell wie möglich|schnellstmöglich|umgehend)
  (bin ich|das bin ich|will ich|das will ich|möchte ich|das möchte ich|ich will|sollst du|sollen Sie|das war's|das ist alles|das wäre alles)
  (😊|🙂|😀|😃|😁|🙏|❤|🎉|☺)
question: |
  (wann|wo|wie|was|wer|wohin|woher|welche|welcher|welches|wieviel|bis wann|ab wann|um wie viel) ANY ?
  wie (lange|lang|viel|viele|weit|teuer|schnell|lautet|ist|komme|kann|bekomme|heißt) ANY (|?)
  (wann|wo) (kommt|ist|wird|bekomme|kriege|erhalte|finde|kann|sehe|liegt|sind) ANY (|?)
  und (wann|wo|wie|was|welche) ANY (|?)
  (bekomme ich|kriege ich|erhalte ich|gibt es|haben Sie|habt ihr|hast du|haben die) ANY ?
  (ist|sind|wird|werden|hat|kommt|geht) (der|die|das|es|mein|meine|dort) ANY ?
  (können Sie|könnten Sie|kannst du|schicken Sie|schickst du) mir ANY (sagen|nennen|geben|mitteilen) (|?)
  (|bitte) (schicken Sie|schick|senden Sie|können Sie|kannst du) mir (|bitte|noch) (eine Bestätigung|die Bestätigung|einen Beleg|die Adresse) (|schicken|senden) (|?)
  (sagen Sie mir|sag mir|ich wüsste gern|ich möchte wissen|übrigens|noch eine Frage) (|ANY) (|?)
want: |
  (ich brauche|ich will|ich möchte|ich nehme|wir nehmen|ich hätte gern|ich hätte gerne) (es|sie|das|ihn|den|einen KNOWN|eine KNOWN|ein KNOWN|VALUE|VALUE KNOWN) (|dringend|haben)
  (|bitte) (buch|buche|buchen Sie|reserviere|reservieren Sie|bestell|bestelle|bestellen Sie|schick|schicke|schicken Sie|sende|senden Sie) (es|sie|das|ihn|das Geld|einen KNOWN|eine KNOWN|den KNOWN|die KNOWN) (|bitte|ab|los|raus)
  (|bitte|ich möchte|ich will) (|das|es|einen KNOWN|eine KNOWN|ein KNOWN|den KNOWN|das Geld) (buchen|reservieren|bestellen|kaufen|abschicken|senden|schicken|bezahlen)
  VERB (das Geld|den Betrag|die KNOWN|den KNOWN)
  (an|für|am|um|auf|nach|in|mit|zum|zur) (|den|die|das|mein|meine) ECHO
  (|für|um|am|die|wir sind) VALUE (|ECHO|Personen|Uhr|Leute|KNOWN|€)
  (für mich|für uns|es ist dringend|ist dringend|es eilt|ich freue mich|freue mich|das hilft mir|je schneller desto besser)
unwant: |
  (ich brauche|ich brauch|ich will|ich möchte|ich nutze|ich benutze|ich benötige|wir brauchen|brauche|brauch) (|sie|es|das|ihn|die|die ECHO|das ECHO|den ECHO) (nicht mehr|doch nicht mehr)
  (ich brauche|ich benötige|wir brauchen|brauche) (sie|es|das|ihn|die ECHO) (|doch) nicht
  (|die|das|den) (brauche ich|brauch ich|nutze ich|benötige ich) nicht (|mehr)
  (|bitte) (stornieren|löschen|kündigen|absagen|abbestellen|entfernen)
  (|bitte) (storniere|stornier|stornieren Sie|lösche|lösch|löschen Sie|kündige|kündigen Sie) (das|es|sie|ihn|alles|die ECHO)
  (weg damit|kann weg|die kann weg|das kann weg|sag ab|sag es ab|sag ihn ab|sag sie ab|sagen Sie ab|sagen Sie ihn ab)
  (ich habe|ich hab|habe|hab) (|sie|es|das) (aus Versehen|versehentlich|doppelt|falsch|das Falsche|die falsche Größe|den falschen Artikel|aus Versehen doppelt) (bestellt|gebucht|gekauft|gewählt)
  (ich habe|ich hab|habe|hab) mich (vertan|geirrt|verklickt|umentschieden)
  (ich habe|ich hab|habe|hab) (|sie|es|etwas|was) (woanders|Besseres|günstiger|billiger|woanders günstiger|woanders billiger) (gefunden|gekauft|bekommen)
  (|das|es|die Lieferung) (war ein Fehler|war ein Versehen|dauert zu lange|dauert mir zu lange|ist mir zu teuer)
  (ich kann nicht kommen|ich schaffe es nicht|mir ist etwas dazwischengekommen|ich bin krank|ich ziehe um|ich habe sie verloren|sie wurde gestohlen)
  (ich will|ich möchte) mein Geld zurück
  weil ANY
