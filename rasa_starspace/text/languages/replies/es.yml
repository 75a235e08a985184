# Model-written phrases of replies to a yes-or-no question. docs/development.md has the notation.
# "Sí" and "si" (if) are one word here, so a question without its mark must not pass for a condition.
yes: |
  (sí|sip|sii|siii|sipi|sep|simón|yes|ajá|afirmativo)
  (claro|exacto|correcto|exactamente|efectivamente|cierto|obvio|seguro|segura|segurísimo|segurísima|totalmente|absolutamente|definitivamente|completamente)
  (perfecto|genial|excelente|estupendo|fenomenal|fantástico|bárbaro|chévere|bacán|súper|buenísimo|de diez)
  (dale|adelante|confirmo|confirmado|confirmar|acepto|hecho|trato hecho|órale|ándale|de una|de acuerdo|conforme|sale y vale)
  (claro que sí|por supuesto|por supuesto que sí|desde luego|cómo no|sin duda|así es|eso es|eso mismo|ese mismo|esa misma|tal cual|que sí|sí po|con gusto|cien por ciento|cien por cien|100 %|al 100 %)
  (por qué no|por qué no ?|no hay problema|sin problema|ningún problema|buena idea|tienes razón|tiene razón)
  (está|todo|está todo|todo está|así está|eso está|me parece|suena|me viene|me va|me queda) (|muy) (bien|perfecto|correcto|genial|en orden) (|así|para mí)
  (es|eso es|todo es|sería|eso sería) (correcto|perfecto|genial|ideal|cierto|lo que quiero|lo que necesito|justo lo que quiero)
  (los datos son correctos|los datos están bien|me sirve|me vale|me conviene|me encantaría|me gustaría|por mí bien|por mí perfecto|muy bien)
  (estoy|estamos) (|muy|totalmente|completamente|100 %) (seguro|segura|seguros|de acuerdo|conforme)
  (hazlo|hágalo|hacelo|háganlo|hagámoslo|procede|proceda|procedan|continúa|continúe|confírmalo|confírmelo|lo confirmo|hágale) (|ya|ahora|así|nomás)
  (puedes|puede|podés|pueden) (hacerlo|proceder|continuar|seguir|VERB|VERB el ECHO|VERB la ECHO)
  (adelante|procede|proceda) con (eso|ello|la VERB|el VERB)
  VERB (por favor|porfa|gracias|ya|ahora|nomás|de una vez|igual|de todos modos)
  (por favor|porfa|solo) VERB
  (|por favor) VERB (el|la|mi|ese|esa|este|esta|los|las) ECHO (|ya|ahora)
  (quiero|deseo|quisiera|necesito|me gustaría|lo quiero|la quiero|quiero que lo|quiero que la) VERB (|el ECHO|la ECHO|mi ECHO)
  (👍|👌|✅|✔|☑|💯)
ok: |
  (ok|vale|okay|okey|oki|okis|bueno|bien|listo|va|venga|sale|ya|va que va) (|pues|por favor)
  (por favor|porfa|VERB)
no: |
  (no|nop|nope|nel|nah|noo|nunca|jamás|negativo|para nada|qué va|ni hablar|ni loco|ni loca|de ninguna manera|en absoluto|nada de eso)
  (mejor|ahora|todavía|aún|hoy|por ahora|de momento|por el momento|ahorita|claro que|por supuesto que|la verdad|la verdad es que|creo que|prefiero que|así|eso|ya|definitivamente|obvio que|al final) no
  (no es|eso no es|no está|eso no está) (correcto|eso|así|bien|cierto|necesario|lo que quiero|lo que pedí)
  (|está|es|eso está|eso es) (mal|incorrecto|equivocado|demasiado|muy caro|muy tarde)
  no (hace falta|me interesa|me sirve|me conviene|me viene bien|me parece|estoy de acuerdo|acepto|confirmo|quiero|deseo|quiero eso)
  (|todavía|mejor) no (|lo|la|me lo) (VERB|hagas|haga|toques|reserves|reserve|sigas|siga) (|nada|todavía|aún|el ECHO|la ECHO|mi ECHO)
  (no quiero|no deseo|prefiero no|no hace falta|no quiero que lo|no quiero que la) (VERB|hacerlo|seguir) (|nada|el ECHO|la ECHO|mi ECHO)
  (déjalo|déjelo|déjala|déjela|deja|dejémoslo|mantenlo|mantenla|manténgalo|manténgala) (|así|como está|estar|por ahora)
  (|quiero|prefiero|voy a) (conservarlo|conservarla|mantenerlo|mantenerla|quedármelo|quedármela|mantener el ECHO|mantener la ECHO|mantener mi ECHO)
  (me lo quedo|me la quedo|olvídalo|olvídelo|olvidate|paso|para|pare|alto|basta|stop|atrás|da igual déjalo)
  (cambié de|he cambiado de) (opinión|idea)
  (me arrepentí|lo pensé mejor|en otro momento|otro día|en otra ocasión|lo hago yo|nada|así estoy bien)
  (👎|❌|🚫|🙅|⛔|✋)
correction: |
  (quise decir|quería decir|me refería|me refiero|dije|eran|tiene que ser|tienen que ser|debería ser|que sea|que sean) ANY
  (mejor|prefiero|preferiría|más bien|en realidad|sino) ANY
  (|ANY) (en vez de|en lugar de|en vez del|en lugar del) ANY
  (cambia|cambie|cámbialo|cámbielo|cámbiala|corrige|modifica|ponlo|póngalo|quiero cambiar|quisiera cambiar) (|ANY)
  (puedes|puede|podría|se puede) (cambiar|cambiarlo|cambiarla|modificar|ser) ANY (|?)
  (otro|otra|el otro|la otra) (|ANY)
  (corrijo|corrección|ups|error mío|lo escribí mal)
unsure: |
  (espera|espere|esperá|espérame|espérate|aguanta|un momento|un momentito|un segundo|un minuto|dame un momento|deme un momento|momento) (|un poco|un momento)
  (mmm|mm|hmm|eh|meh|ni idea|no sé|no lo sé|quién sabe|depende|me da igual|da igual|como quieras|como quiera|tú decides|ya veremos|a ver|no entiendo) (|ANY)
  (quizás|quizá|tal vez|a lo mejor|puede ser|puede que|capaz|igual sí|probablemente|posiblemente|seguramente|casi|más o menos|en principio|en teoría|en parte) (|ANY)
  (creo|supongo|imagino|pienso|diría|me parece que sí) (|que sí|ANY)
  no (estoy|estoy muy|estoy tan|estoy del todo) (seguro|segura|convencido|convencida) (|ANY)
  (déjame|déjeme|dejame|tengo que|debo|lo voy a|lo pienso|me lo pienso|te aviso|le aviso) (|ANY)
  (quiero|necesito|voy a|puedo|VERB) (pensarlo|pensar|consultarlo|consultar|preguntar|preguntarle|hablar|revisar|revisarlo|esperar) (|ANY) (|?)
  (si|solo si|siempre que|siempre y cuando|con tal de|a menos que|a no ser que|salvo|excepto|menos|mientras|en caso de|en cuanto|cuando|apenas|después de|antes de|hasta|sin) ANY
  si (quieres|quiere|tú quieres|usted quiere|tú lo dices|se puede|es posible|es necesario|hace falta|no|no hay problema|todo está bien|está todo bien)
  si (|lo|la) VERB (|el ECHO|la ECHO|mi ECHO|ahora) (cuánto|qué|cuándo|cómo|me|hay|puedo|tengo|se) ANY (|?)
  (pero|aunque|sin embargo|solo|solamente|únicamente|primero|antes|o) (|ANY) (|?)
  (|ANY) (luego|después|más tarde|más adelante|mañana|primero|la semana que viene|la próxima semana|el mes que viene|o no)
  (seguro|segura|en serio|de verdad|verdad|no|qué|cómo|cuál|por qué|para qué|perdón|mande|y|y luego|y entonces|estás seguro|está seguro) ?
  (qué|cuál) ECHO (|ANY) (|?)
  (qué pasa|qué pasaría|qué pasará|qué significa|qué quieres decir|qué quiere decir|a qué te refieres|y si|debería|por qué|pierdo|perderé|voy a perder) (|ANY) (|?)
  (hay|tiene|habrá|cobran|cuál es la|cuál es el) (|algún|alguna|un|una) (costo|coste|comisión|cargo|recargo|penalización|multa|riesgo) (|ANY) (|?)
  (me cobran|me cobrarán|me van a cobrar|cuánto me cobran|cuánto me cuesta|cuánto pierdo|cuánto voy a perder|cuánto tengo que pagar|cuánto me va a costar|cuesta algo) (|ANY) (|?)
  (es|sería|será) (gratis|gratuito|reversible|definitivo|seguro|necesario|obligatorio) (|?)
  (puedo|se puede|podré) (deshacer|deshacerlo|revertir|revertirlo|recuperarlo|recuperarla|arrepentirme|VERB) (|ANY) ?
  (entiendo|entendido|ya veo|es broma|era broma|sí cómo no|jaja|jajaja)
  (|ANY) (comisión|penalización|multa|recargo|cobran|cobrar|pierdo|perder|esperar|un momento) (|ANY) ?
  cuánto (cuesta|sale|vale) (|eso|VERB) ?
  tienen (para|otro|otra|algo) (|ANY) ?
  (?|🤔|🤷|😕|🙄)
polite: |
  (gracias|muchas gracias|mil gracias|muchísimas gracias|grax) (|de antemano|de nuevo|por todo|por la ayuda|por tu ayuda|por su ayuda|por preguntar|por la información)
  (te lo agradezco|se lo agradezco|te agradezco|le agradezco|muy amable|si eres tan amable|si es tan amable)
  (por favor|porfa|porfavor|porfis|xfa|plis)
  (adiós|chao|chau|hasta luego|saludos|un saludo|buen día|hola|buenas|señor|señora|señorita|amigo)
  (ah|oh|ay|pues|y|entonces|la verdad|perdón|disculpa|disculpe|lo siento|lamentablemente)
  (ahora|ahora mismo|ya mismo|de inmediato|cuanto antes|lo antes posible|de una vez)
  (lo estoy|quiero|eso quiero|eso es todo|nada más)
  (😊|🙂|😀|😃|😁|🙏|❤|🎉|☺)
question: |
  (cuándo|cómo|qué|dónde|cuál|cuáles|quién|a qué|en qué|de qué|a dónde|en cuánto|en cuántos) ANY ?
  (cuánto|cuántos|cuántas|cuál es|dónde está|dónde queda|a qué hora|en cuánto tiempo) ANY (|?)
  (cuándo|cómo) (llega|llegará|recibo|le llega|me regresan|me reembolsan|hago|sé) (|ANY) (|?)
  y (cuándo|cómo|cuánto|dónde|cuál|el|la) ANY ?
  (me mandan|me envían|me devuelven|me dan|me darán|recibiré|voy a recibir|tienen|aceptan) ANY ?
  (me puedes|me puede|me podría|puedes|puede|podría) (decir|dar|indicar|decirme|darme|indicarme) ANY (|?)
  (dime|dígame|quiero saber|quisiera saber|por cierto|otra pregunta|otra cosa) (|ANY) (|?)
  (mándame|envíame|envíeme|mándeme|dame|deme) (el|la|un|una) (comprobante|confirmación|recibo|dirección|teléfono)
want: |
  (lo|la|los|las) (quiero|necesito|tomo|compro)
  (quiero|necesito|quisiera|me gustaría|VERB) (un KNOWN|una KNOWN|el dinero|VALUE|VALUE KNOWN)
  (resérvalo|resérvala|resérvelo|resérvela|envíalo|envíala|envíelo|envíaselo|envíeselo|mándalo|mándelo|mándaselo|cómpralo|pídelo|págalo|agéndalo|transfiérelo|transfiéralo|transfiéreselo)
  (|quiero|quisiera|puedes|puede) (reservar|comprar|enviar|pagar|reserva|reserve|envía|envíe|manda) (|un KNOWN|una KNOWN|el KNOWN|la KNOWN|el dinero|el ECHO|la ECHO)
  (haz|haga|hacé|confirma|confirme|realiza|realice) (la|el) (reserva|reservación|transferencia|compra|pago|pedido|cita|ECHO)
  (a|para|en|con|de|al|para el|para la|a la|a las|el) ECHO
  (|para|a las|el|los|somos|son) VALUE (|ECHO|personas|KNOWN|€)
  (para mí|para nosotros|es urgente|me urge|tengo prisa|me interesa|me ayudaría mucho|qué ganas)
unwant: |
  (ya no|no) (lo|la|los|las) (necesito|quiero|uso|ocupo|utilizo|voy a usar|voy a necesitar) (|más|ya)
  ya no (me hace falta|me interesa|me sirve|hace falta|quiero el ECHO|quiero la ECHO|necesito el ECHO|necesito la ECHO)
  (cancélalo|cancélala|cancélelo|cancélela|anúlalo|anúlala|anúlelo|anúlela|elimínalo|elimínala|elimínelo|elimínela|bórralo|bórrala|ciérrala|ciérrela|cerrarla|cerrarlo|bloquéala|bloquéela|quítalo|dalo de baja|dame de baja|deme de baja)
  (cancela|cancelar|cancele|anula|anular|anule|elimina|borra) (|eso|todo|el ECHO|la ECHO)
  (lo|la) (pedí|compré|reservé|hice|he pedido|he comprado) (por error|sin querer|dos veces|por equivocación|mal)
  (me equivoqué|me he equivocado|me confundí) (|de ANY|al ANY)
  (fue un error|ha sido un error|está duplicado|tarda demasiado|tarda mucho|está tardando mucho|es demasiado caro)
  (|lo|la|ya lo) (encontré|compré|conseguí|he encontrado) (más barato|más barata|otro|otra|algo mejor|en otro|en otra) (|ANY)
  (no puedo ir|no podré ir|no voy a poder|no voy a poder ir|me surgió algo|estoy enfermo|estoy enferma|me mudo|la perdí|me la robaron)
  (quiero|prefiero) (el reembolso|un reembolso|mi dinero|que me devuelvan el dinero)
  (porque|es que|ya que) ANY
