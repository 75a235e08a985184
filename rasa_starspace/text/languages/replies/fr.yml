# Model-written phrases of replies to a yes-or-no question. docs/development.md has the notation.
# An elision makes one word with the next, so "l'annuler" is not VERB and is spelled out.
yes: |
  (oui|ouais|ouaip|ouep|ouii|oué|wi|vi|yes|yep|affirmatif|mais oui|mais si|si si)
  (exact|exactement|absolument|évidemment|certainement|effectivement|carrément|totalement|volontiers|correct|confirmé|confirmer|validé|valider|sûr|sûre|certain|certaine)
  (parfait|super|génial|nickel|impeccable|impec|excellent|top|formidable|très bien|go|banco)
  (bien sûr|bien sûr que oui|tout à fait|bien entendu|en effet|avec plaisir|sûr et certain|sûre et certaine|sans hésiter|sans aucun doute|100 %|à 100 %|à cent pour cent)
  (pourquoi pas|pourquoi pas ?|pas de problème|pas de souci|aucun problème|aucun souci|sans problème|bonne idée|vous avez raison|tu as raison)
  (c'est|tout est|ce serait|ça serait|ce sera) (|très|tout à fait) (bon|correct|parfait|exact|bien|ok|super|génial|juste|nickel) (|pour moi|comme ça)
  (c'est|c'est bien|c'est exactement|c'est tout à fait|exactement) (ça|cela|ce que je veux|ce que je voulais|ce qu'il me faut)
  (c'est parti|c'est d'accord|ça marche|ça roule|ça joue|c est bon|c est ça|celle-là|celui-là|ça fonctionne|ok pour moi|parfait pour moi|les informations sont correctes)
  (ça|cela) (me|nous) (va|convient|arrange|irait|semble bon|semble correct|paraît bien) (|très bien|bien|parfaitement)
  (vas-y|allez-y|allons-y|on y va|fonce|faites donc|faisons ça|on fait comme ça|continuez|continue|procédez|validez|valide|confirmez)
  (fais|faites) (le|ça|cela|comme ça) (|maintenant|donc)
  (vous pouvez|tu peux) (y aller|le faire|continuer|procéder|valider|confirmer|VERB|le VERB|la VERB|VERB la ECHO|VERB le ECHO|VERB ma ECHO|VERB mon ECHO)
  (je confirme|je valide|j'accepte|je veux bien|j'aimerais bien|je suis d'accord|je suis partant|je suis partante|je vous le confirme)
  (je suis|j'en suis) (|tout à fait|absolument|vraiment) (sûr|sûre|certain|certaine|sûr et certain|sûre et certaine)
  VERB (la|le|les|ça|moi ça|svp|stp|s'il vous plaît|s'il te plaît|merci) (|maintenant|quand même|donc)
  (|veuillez|merci de) VERB (la|le|ma|mon|cette|ce|les|mes) ECHO (|maintenant|quand même)
  (je veux|je souhaite|je voudrais|j'aimerais|je veux bien|veuillez|merci de) (|le|la|les|bien) VERB (|la ECHO|le ECHO|ma ECHO|mon ECHO)
  (👍|👌|✅|✔|☑|💯)
ok: |
  (ok|d'accord|okay|oki|dac|d'acc|entendu|bien|allez|voilà|cool) (|alors|svp)
  (s'il vous plaît|s'il te plaît|svp|stp|VERB|on VERB|je VERB)
no: |
  (non|nan|nope|no|nn|jamais|négatif|pas du tout|pas question|hors de question|en aucun cas|pantoute)
  (surtout|certainement|absolument|sûrement|vraiment|plutôt|toujours) pas
  (bien sûr que|finalement|en fait|je crois que|je pense que|mais) non
  pas (maintenant|encore|vraiment|aujourd'hui|pour l'instant|pour le moment|tout de suite|besoin|la peine|ça|exactement|tout à fait|d'accord|intéressé|intéressée|cette fois)
  (ce n'est pas|c'est pas) (ça|bon|correct|exact|la peine|nécessaire|possible|ce que je veux|ce que j'ai demandé)
  (|c'est) (faux|incorrect|une erreur|trop cher|trop tard|trop tôt|inutile)
  (ça ne|ça|cela ne) (me va|me convient|m'intéresse|va|marche|m'arrange) pas
  (|ne|ne la|ne le) (VERB|faites|fais|touchez|touche|changez|validez) (pas|rien|surtout pas|à rien) (|ça|la ECHO|ma ECHO|mon ECHO|encore)
  (n'annulez|n'annule|ne l'annulez|ne l'annule|n'envoyez|ne l'envoyez) (pas|rien|surtout pas) (|la ECHO|ma ECHO|mon ECHO)
  (je ne veux|je veux|je ne souhaite|je préfère ne|je préfère|ne) pas (|VERB|le VERB|la VERB|l'annuler|ça)
  (je refuse|je ne suis pas d'accord|je ne pense pas|je ne crois pas|j'ai changé d'avis|je passe|sans façon)
  (garde|gardez|laisse|laissez|conservez) (la|le|les|tout|la ECHO|ma ECHO|mon ECHO|comme ça) (|comme ça|tel quel|telle quelle)
  (je la garde|je le garde|je garde|je veux la garder|je veux le garder|je préfère la garder|je préfère le garder|je garde ma ECHO|je garde mon ECHO)
  (laisse tomber|laissez tomber|oublie|oubliez|oubliez ça|stop|arrête|arrêtez|retour|ça ira|ça va aller)
  (une autre fois|une prochaine fois|un autre jour|je le ferai moi-même|rien|rien d'autre)
  (👎|❌|🚫|🙅|⛔|✋)
correction: |
  (je voulais dire|je veux dire|j'ai dit|j'avais dit|c'était|ça doit être|il faut que ce soit) ANY
  (plutôt|je préfère|je préférerais|mettez plutôt|mets plutôt|en fait|disons) ANY
  ANY (plutôt|à la place|serait mieux)
  (|ANY) (au lieu de|au lieu du|plutôt que|et non|et pas) ANY
  (change|changez|modifie|modifiez|corrigez|décalez|mettez|mets) ANY
  (je veux|je voudrais|pouvez-vous|peux-tu|on peut|peut-on) (|le|la) (changer|modifier|décaler|corriger) (|ANY) (|?)
  (un autre|une autre|l'autre|mauvais|mauvaise|pas le bon|pas la bonne) (|ANY)
  (oups|correction|autant pour moi|au temps pour moi|faute de frappe)
unsure: |
  (attends|attendez|attend|un instant|un moment|une minute|une seconde|deux secondes|deux minutes|minute|doucement) (|un peu)
  (mouais|bof|hum|hmm|hein|à voir|on verra|aucune idée|peu importe|ça m'est égal|comme vous voulez|comme tu veux|j'hésite|ça dépend|c'est possible) (|ANY)
  (peut-être|ptet|probablement|sans doute|sûrement|éventuellement|possiblement|presque|plus ou moins|à peu près|en principe|en théorie|a priori|normalement|en partie|plutôt oui) (|ANY)
  (je pense|je crois|je suppose|j'imagine|je dirais|il me semble) (|que oui|ANY)
  (je ne sais|je sais|chais|j'sais|je ne comprends|je comprends) pas (|ANY)
  (|je ne suis|je suis) pas (|très|trop|si|vraiment|encore) (sûr|sûre|certain|certaine) (|ANY)
  (laissez-moi|laisse-moi|je dois|il faut que|faut que|je vais|je réfléchis|je vous dis|je reviens) (|ANY)
  (je peux|puis-je|est-ce que je peux|je veux|je voudrais) (d'abord|réfléchir|y réfléchir|demander|vérifier|en parler|attendre|revenir|encore|changer d'avis) (|ANY) (|?)
  (si|s'il|seulement si|sauf|à condition|à moins|tant que|pourvu que|du moment que|dès que|dès|quand|lorsque|une fois|après|avant|au cas où|sans|jusqu'à) ANY
  (mais|par contre|cependant|quoique|enfin|seulement|uniquement|juste|d'abord|ou|sinon) (|ANY) (|?)
  (|ANY) (plus tard|demain|ce soir|la semaine prochaine|le mois prochain|d'abord|un jour|ou pas|seulement)
  (sûr|vraiment|sérieux|quoi|comment|pourquoi|pardon|laquelle|lequel|comment ça|c'est-à-dire|et|et après|et alors|et ensuite|non|vous êtes sûr|t'es sûr) ?
  (quelle|quel) ECHO (|ANY) (|?)
  (que se passe|qu'est-ce qui se passe|il se passe quoi|que devient|que deviennent|ça veut dire|que voulez-vous dire|et si|pourquoi|dois-je|est-ce que je dois|est-ce que je perds|est-ce que je vais perdre|vais-je perdre) (|ANY) (|?)
  (il y a|y a|y a-t-il|est-ce qu'il y a|il y aura|y aura-t-il|quels sont) (des|un|une|les) (frais|pénalités|pénalité|commission|coût|risque|supplément) (|ANY) (|?)
  (c'est|est-ce|est-ce que c'est|ce sera) (gratuit|payant|définitif|réversible|obligatoire|sûr|risqué) (|?)
  (ça coûte|ça me coûte|ça va me coûter|combien ça coûte|combien ça va me coûter|est-ce que ça coûte) (|ANY) (|?)
  (je vois|je comprends|compris|c'est noté|bon à savoir|je plaisante|je rigole|tu parles|mdr|lol|pas)
  (combien|quel|quelle|quels|est-ce que|est-ce qu'il|est-ce qu'on|avez-vous|vous avez|vais-je) (|ANY) (frais|payer|perds|perdre|attendre|une minute|plutôt|possible|demain|plus tard|à la place) (|ANY) ?
  est-ce (que je peux|qu'on peut) ANY (|?)
  (?|🤔|🤷|😕|🙄)
polite: |
  (merci|mille mercis|je vous remercie|je te remercie|un grand merci|mci) (|beaucoup|bien|d'avance|infiniment|encore|à vous|à toi)
  merci (|beaucoup) (pour|de) (votre aide|ton aide|l'aide|tout|l'info|votre réponse)
  (s'il vous plaît|s'il te plaît|svp|stp|je vous prie|c'est gentil|ce serait gentil|c'est très aimable)
  (au revoir|bonne journée|bonne soirée|à bientôt|cordialement|bonjour|salut|monsieur|madame)
  (ah|oh|ben|bah|bon|eh bien|euh|et|alors|donc|vraiment|désolé|désolée|malheureusement)
  (maintenant|tout de suite|immédiatement|au plus vite|dès que possible|dès maintenant)
  (je le suis|je le veux|je le souhaite|c'est tout|ce sera tout)
  (😊|🙂|😀|😃|😁|🙏|❤|🎉|☺)
question: |
  (quand|comment|quel|quelle|quels|quelles|qui|qu'est-ce|à quelle|dans combien|sous combien) ANY ?
  (combien|quel est|quelle est|où est|où se trouve|à quelle heure|quand est-ce|dans combien de|comment je|comment faire) ANY (|?)
  (quand|comment|où) (serai-je|vais-je|aurai-je|puis-je|est-ce) ANY (|?)
  et (quand|comment|combien|quel|quelle|le|la|pour) ANY ?
  (est-ce que|est-ce qu'il|est-ce qu'ils|est-ce qu'on|y a-t-il|avez-vous|ont-ils|vais-je|aurai-je|serai-je|je recevrai|j'aurai|vous avez|ils ont|ça prend) ANY ?
  (je serai|ce sera|ça arrive) (|ANY) (quand|comment|où) (|?)
  (pouvez-vous|pourriez-vous|peux-tu|vous pouvez|tu peux) (me dire|me donner|m'indiquer) ANY (|?)
  (dites-moi|dis-moi|je voudrais savoir|j'aimerais savoir|au fait|autre question) (|ANY) (|?)
  (envoyez-moi|envoie-moi|donnez-moi|pouvez-vous m'envoyer) (une confirmation|la confirmation|un reçu|le reçu|l'adresse|le numéro) (|?)
want: |
  (j'en ai besoin|je la veux|je le prends|je la prends|je prends|ça m'intéresse|c'est urgent|c'est pressé|j'ai hâte|ça m'aiderait|pour moi|pour nous)
  (je veux|je voudrais|j'aimerais|il me faut|VERB) (un KNOWN|une KNOWN|l'argent|la somme|VALUE|VALUE KNOWN)
  (réservez|réserve|envoyez|envoie|commandez|commande|achetez|payez|expédiez) (|le|la|les|lui|l'argent|un KNOWN|une KNOWN|le KNOWN|la KNOWN)
  (je veux|je voudrais|j'aimerais|je souhaite|vous pouvez|tu peux) (réserver|commander|acheter|payer|envoyer|l'envoyer|l'acheter) (|un KNOWN|une KNOWN|le KNOWN|la KNOWN)
  (faites|fais|effectuez|confirmez|validez|lancez) (le|la) (virement|réservation|paiement|commande|transfert|ECHO)
  (à|pour|au|en|avec|sur|chez) (|le|la|mon|ma) ECHO
  (|pour|à|le|les|nous sommes|on sera) VALUE (|ECHO|personnes|heures|h|KNOWN|€)
unwant: |
  (je n'en ai|j'en ai|on n'en a|nous n'en avons) (plus|pas) (besoin|l'utilité|envie)
  (je n'en veux|j'en veux|je ne la veux|je ne le veux|je la veux|je ne l'utilise|je l'utilise|je ne m'en sers|je m'en sers|ça ne m'intéresse) plus
  (plus besoin|je n'ai plus besoin de cette ECHO|je n'ai plus besoin de ce ECHO|je ne veux plus de cette ECHO)
  (annulez|annule|annuler|supprimez|supprime|supprimer|résiliez|résilie|effacez) (|la|le|les|ça|tout|la ECHO|le ECHO)
  (je veux|je souhaite|je voudrais|vous pouvez|tu peux|merci de|veuillez|il faut) (l'annuler|l'arrêter|l'effacer)
  (j'annule|merci d'annuler|je confirme l'annulation|procédez à l'annulation) (|la ECHO|ma ECHO|le ECHO|mon ECHO)
  (je l'ai|j'ai) (commandé|commandée|réservé|acheté|achetée|fait|faite|passée) (par erreur|deux fois|en double|sans faire exprès)
  je me suis (trompé|trompée) (|de ANY|d'article|d'adresse)
  (c'était une erreur|c'est un doublon|c'est trop long|la livraison est trop longue|ça prend trop de temps|j'ai fait une erreur)
  (j'ai|je l'ai) (trouvé|trouvée|acheté|achetée) (moins cher|mieux|ailleurs|moins cher ailleurs|autre chose)
  (je ne peux pas venir|je ne pourrai pas venir|j'ai un empêchement|j'ai un imprévu|je suis malade|je déménage|je l'ai perdue|on me l'a volée)
  (je veux|je voudrais) (un remboursement|être remboursé|être remboursée)
  (parce que|parce qu'il|parce qu'elle|car|puisque) ANY
