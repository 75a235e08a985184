# Model-written. training/phrasebook.py explains the notation.
cues:
  not: no|nunca|jamás|tampoco
  joint: así|porque|entonces|pues|si
  good: bien|perfecto|genial|posible|ideal|correcto|bueno|mejor
  bad: mal|imposible|difícil|complicado|fatal|incorrecto|malo|(muy|demasiado) (tarde|temprano|caro|lejos)|trabajo|ocupado|ocupada
  any: cualquiera|cualquier (día|cosa|hora)|todo|lo que sea|cuando sea
  except: menos|excepto|salvo|sin|nada de|en (vez|lugar) de|que no sea|odio|evitar
  want: quiero|gusta|necesito|apetece
  suit: puedo|podemos|sirve|funciona
  harmless: por qué no|no (sé|importa|está mal|es problema|más de|menos de)
  fault: llegado|llegó|recibido|recibí|encuentro|aparece|todavía
  oops: perdón|perdona|lo siento|uy|espera|me equivoqué|en realidad
  mean: (quise|quería) decir|mejor dicho|digo|corrijo|cámbialo
  concern: demasiados|abren|abiertos|cierran|te aviso|te lo digo

classes:
  or: o|ni
  and: y
  minutes_to: menos (cuarto|cinco|diez|veinte|veinticinco)
  link: de|del|el|la|las|a|en

words:
  weekday: lunes|martes|miércoles|jueves|viernes|sábado|domingo
  month: enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre
  spoken_hour: <hour>|(dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce)
  prep: (||||el|el|a las|en|a|para|con)
  give: |
    <prep> {given} (||por favor)|(quiero|prefiero|me gustaría|mejor|quizás|qué tal|solo|puedo) <prep> {given}|
    <prep> {given} (está <good>|me va bien|me viene bien|sí|sería <good>)
  refuse: |
    (||pero|mejor) no <prep> {refused}|<prep> {refused} no (||, gracias|por favor)|(sin|nada de) {refused}|
    (cualquiera|cualquier día|cualquier cosa|todo|lo que sea|cuando sea) (menos|excepto|salvo|que no sea) <prep> {refused}|
    (no (quiero|me gusta|necesito|me apetece|es|quiero ir)|odio|prefiero evitar) <prep> {refused}
  decline: |
    <prep> {refused} no (puedo|podemos|me va bien|me viene bien|me sirve|es <good>|estoy|funciona)|
    <prep> {refused} (es <bad>|me viene <bad>|trabajo|estoy (ocupado|ocupada|fuera)|es (muy|demasiado) (tarde|temprano|caro|lejos))|
    (no (puedo|podemos|puedo ir|estoy libre|tengo tiempo)|imposible|estoy ocupado) <prep> {refused}
  I_mean: no espera|perdón|perdona|lo siento|uy|me equivoqué|mejor dicho|digo|corrijo|no,

types:
  phone:
    non_answers: (mi teléfono es|llámame al|mi móvil es) <phone>
  duration:
    cue: \d ?(seg|min|hora)
    non_answers: (dame|deme|espera|espere|vuelvo en) (<hour>|dos|cinco|diez) (minutos|segundos)
  date:
    cue: \b(<weekday>|<month>|hoy|^mañana|pasado)\b|dentro de 0
    parts: <weekday>|<month>|días?|semanas?|mes|pasado|próxim[oa]|siguiente|después|antes|último|primer
    values: |
      (hoy|mañana|pasado mañana|pasado mañana|<weekday>|(próximo|este) <weekday>)
      (<weekday> (que viene|de la semana que viene|de la próxima semana|<day_number>)|dentro de (dos|3) (días|semanas))
      (|<weekday>) <day_number> de <month>
  time:
    cue: 0 (y|menos) (media|cuarto|0|diez|veinte)|en punto|0 de la|mediodía|\d ?[ap]m\b
    parts: \d.*|media|cuarto|menos|tarde|noche|horas?
    values: |
      <spoken_hour> (y media|y cuarto|menos cuarto|menos diez|y veinte|en punto) (||de la tarde)
      (<spoken_hour>|<hour>:<minutes>) de la (mañana|tarde|noche)

frames:
  any: |
    (|||sí,|pues|bueno,) <give>
    (|||pues|bueno,) <refuse>
    (|||pues|bueno,) <refuse>
    <refuse> (,|, sino|sino|, pero) <give>
    <prep> {given} (, no|y no|en vez de|en lugar de) <prep> {refused}
    ni <prep> {refused} ni <prep> {refused}
    {refused}, <I_mean> (|,) {given}
    <I_mean> (|,) (|quise decir|quería decir|son|es|somos|que sean) <prep> {meant}
    (quise decir|quería decir|cámbialo a|en realidad) <prep> {meant}
    (por qué no <prep> {given}|{given} no (está mal|es problema)|(no sé|no importa|me da igual), <give>)
    (|el pedido|mi) {given} (|todavía) (no ha llegado|no llegó|nunca llegó|no aparece)
    no (he recibido|recibí|encuentro|me llegó) (|el|el pedido|mi) {given}
  choice: |
    (||lo siento,|es que) <decline>
    (||lo siento,|es que) <decline>
    <decline> (,|, pero|, así que|.) <give>
  topic: |
    (|mi|el|la) {given} (no funciona|no carga|está roto|no abre)
    (tienen|cuánto cuesta|dónde está|busco) {given}
  date time: |
    no (antes de|después de) (|las) {refused}
  number: |
    (no más de|como máximo|al menos|hasta|no menos de) {given}
  person: |
    (me llamo|soy|mi nombre es|a nombre de) {given}
  asked: |
    <prep> {given} o <prep> {given}
    ({mentioned} (son demasiados|es demasiado)|(abren|están abiertos|cierran|te lo digo|te aviso) <prep> {mentioned})

non_answers: |
  (no sé|ni idea|me da igual|todavía no lo sé|prefiero no decirlo|cómo|qué|por qué|un momento|luego|déjame ver|cualquiera)
