negations: >
  ne, n', pas, jamais, aucun*, pas du tout, rien, au lieu de
wishes: >
  veux, voulons, voudrais, souhaite*, préfère, besoin, envie, faut, surtout, ne pas, je ne suis, je
  suis pas, ne *ez, n'*ez, *ez pas, veux pas encore, veux toujours pas, jamais demandé, pas demandé,
  jamais dit, pas dit, l'intention, pas question, au lieu de
complaints: >
  *peux, peut, pouvons, pu, *arrive*, *arrivé*, parviens, fonctionne*, marche*, passe, *affiche,
  *apparaît, reçu*, reçois, sais, comprends, trouve, vois, souviens, reconnais, toujours, encore,
  pourquoi, comment, quand, si, n'ai pas de, n'ai plus, si je ne, si je n'*, ne peux, ne sais
retractions: >
  ^non, en fait non, finalement non, ne le faites pas, ne faites rien, laissez tomber, laisse
  tomber, oubliez ça, oublie ça, je plaisante
reports: >
  est, sont, était, a, ont, été, j'ai
contrasts: >
  au lieu de
preambles: >
  serais reconnaissant* de, serais reconnaissant* si, j'apprécierais que, j'apprécierais, j'espère
  que vous pourrez, merci de bien vouloir
reversals: >
  annule, annulez, annuler, annulation, l'annulation, révoquer, arrête, arrêtez, arrêter, supprime,
  supprimez, supprimer, désactive, désactivez, désactiver
opposites:
  - re-, ré- / dé-, dés-
  - >
    démarre*, reprendre, garder, gardez, conserver, renouvel*, active, activez, activer, réactiv*,
    abonner, m'abonner, *réabonn*, m'inscrire, réserver, réservez, ouvrir (un), ajout*, allum*,
    débloqu* / arrêt*, suspend*, *annul*, résili*, désactiv*, *désabonn*, *désinscri*, supprim*,
    fermer (mon), clôtur*, étein*, bloquez, bloquer
  - bloquez, bloquer, verrouill* / débloqu*, déverrouill*
  - ferme, fermez, fermer / ouvre, ouvrez, ouvrir
  - augment*, monte, montez, monter / diminu*, rédui*, baiss*
  - dépos*, dépôt / retirer, retrait
  - accept* / refuser, refusez, rejeter
  - perdu, perdue, volé, volée / retrouvé*
stops: >
  annul*, j'annul*, l'annul*, résili*, désabonn*, désinscri*, supprim*, arrêt*, j'arrêt*, l'arrêt*, ferm*,
  désactiv*, bloqu*, retir*
yes: oui, ouais
no: non
openings: >
  bonjour, bonsoir, salut, coucou, cher, chère, excusez-moi, excuse-moi, pardon, désolé*,
  petite question
closings: >
  merci, remercie*, je vous remercie, je te remercie, un grand merci, au revoir, à bientôt,
  bonne journée, bonne soirée, cordialement, bien à vous, salutations
pleasantries: >
  merci pour, merci d'avance, merci de votre, désolé* de, désolé* pour, pardon de, pardon pour,
  j'espère que, vous souhaite, te souhaite, reconnaissant*, comment allez-vous, dans l'attente
fillers: >
  je, j'ai, j'aurais, j'espère, me, moi, mon, ma, nous, vous, votre, vos, tu, te, toi, ton, ta, il,
  ce, c'est, ça, cela, le, la, les, l'équipe, un, une, tout, tous, suis, est, êtes, allez, vas, va,
  vais, pouvez, pourriez, serait, à, de, du, en, pour, par, et, que, très, trop, bien, beaucoup,
  vraiment, mille, fois, encore, infiniment, s'il, plaît, svp, stp, bon, bonne, belle, excellente,
  super, parfait, ok, gentil, journée, aujourd'hui, avance, d'avance, passez, souhaite, aide,
  m'aider, réponse, retour, temps, déranger, dérangement, question, petite, madame, monsieur
conjunctions: mais, parce que, et (je), et (j'*), donc
numbers: >
  zéro, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze,
  quinze, seize, vingt, trente, quarante, cinquante, soixante
hesitations: euh, hum, hmm, ah, oh, bah, ben, bof, hein, mdr, lol, ok, d'accord, attends, stop
days: >
  aujourd'hui, demain, hier, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche
months: >
  janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
questions: >
  comment, combien, quand, pourquoi, quel*, quoi, ^où, ^qui, ^que, est-ce, puis-je, peut-on,
  est-il, est-elle, sont-ils, sont-elles
references: ça, cela, ils, elles, elle, celui*, celle*, ceux*, autre, autres
impersonals: ça va
links: ^et, ^mais, ^alors, ^aussi, ^non, qu'en est-il, je voulais dire
additions: et, aussi, en plus, au fait
first: premier, première, 1er, 1re, 1ère, un
second: deuxième, second, 2e, 2ème, deux
third: troisième, 3e, 3ème, trois
last: dernier, dernière
choosing: >
  le, la, l', numéro, option, choix, s'il vous plaît, s'il te plaît, svp, stp, merci, oui, c'est,
  je veux, je choisis
