# Model-written. training/phrasebook.py explains the notation.
cues:
  not: não|nunca|jamais
  joint: então|porque|pois|portanto|se
  good: bom|bem|ótimo|perfeito|possível|ideal|certo|melhor
  bad: ruim|impossível|difícil|complicado|mau|errado|muito (tarde|cedo|caro|longe)|trabalho|ocupado|ocupada
  any: qualquer (um|dia|coisa|hora)|tudo|tanto faz
  except: menos|exceto|tirando|fora|sem|nada de|que não seja|(em vez|ao invés|no lugar) de|odeio|evitar
  want: quero|gosto|preciso
  suit: posso|dá|consigo|serve|funciona|rola
  harmless: por que não|não (sei|importa|tem problema|é ruim|mais que|mais de)|pelo menos
  fault: chegou|recebi|entregue|encontro|acho|aparece|ainda
  oops: desculpa|desculpe|perdão|ops|espera|errei|aliás|na verdade
  mean: (quis|queria|quer) dizer|corrigindo|muda para
  concern: demais|abrem|abertos|fecham|te aviso

classes:
  or: ou|nem
  and: e
  link: de|do|da|o|a|em|para|as

words:
  weekday: (segunda|terça|quarta|quinta|sexta)(|-feira)|sábado|domingo
  month: janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro
  spoken_hour: <hour>|(duas|três|quatro|cinco|seis|sete|oito|nove|dez|onze)
  prep: (||||na|no|às|em|para|o|de)
  give: |
    <prep> {given} (||por favor)|(quero|prefiro|gostaria de|pode ser|talvez|que tal|só|posso) <prep> {given}|
    <prep> {given} (está <good>|serve|dá|seria <good>|funciona)
  refuse: |
    (||mas|só) não <prep> {refused}|<prep> {refused} não (||, obrigado|por favor)|(sem|nada de) {refused}|
    (qualquer um|qualquer dia|qualquer coisa|tudo|tanto faz) (menos|exceto|tirando|que não seja|fora) <prep> {refused}|
    (não (quero|gosto de|preciso de|é|quero ir)|odeio|prefiro evitar) <prep> {refused}
  decline: |
    <prep> {refused} (|eu) não (posso|dá|consigo|serve|é <good>|funciona|vai dar|rola)|
    <prep> {refused} ((é|fica) <bad>|eu trabalho|estou (ocupado|ocupada|fora)|é muito (tarde|cedo|caro|longe))|
    (não (posso|consigo|posso ir|dá|estou livre|tenho tempo)|impossível|estou ocupado) <prep> {refused}
  I_mean: não espera|desculpa|desculpe|perdão|ops|errei|quer dizer|aliás|corrigindo|não,

types:
  phone:
    non_answers: (meu telefone é|me liga no|meu celular é) <phone>
  duration:
    cue: \d ?(seg|min)
    non_answers: (me dá|me dê|espera|aguarde|volto em|só) (<hour>|dois|cinco|dez) (minutos|segundos)
  date:
    cue: \b(<weekday>|<month>|hoje|amanhã)\b|daqui a 0 dias
    parts: <weekday>|<month>|feira|semanas?|mês|próxim[oa]|seguinte|depois|antes|últim[oa]|véspera
    values: |
      (hoje|amanhã|depois de amanhã|depois de amanhã|<weekday>|(próxima|esta) <weekday>)
      (<weekday> (que vem|da semana que vem|da próxima semana)|daqui a (dois|3) dias)
      <day_number> de <month>
  time:
    cue: \dh|0 horas|0 e (meia|0|quinze|vinte)|em ponto|para as 0|0 da|meio.dia
    parts: \d.*|meia|quarto|horas?|manhã|tarde|noite
    values: |
      <spoken_hour> (e meia|e quinze|e vinte|horas|em ponto) (||da tarde)
      (<spoken_hour> da (manhã|tarde|noite)|(quinze|dez) para as <spoken_hour>|<hour>h(|<minutes>)|meio-dia)

frames:
  any: |
    (|||sim,|então|bom,) <give>
    (|||então|bom,) <refuse>
    (|||então|bom,) <refuse>
    <refuse> (,|, mas|mas sim|, e sim) <give>
    <prep> {given} (, não|e não|em vez de|ao invés de|no lugar de) <prep> {refused}
    nem <prep> {refused} nem <prep> {refused}
    {refused}, <I_mean> (|,) {given}
    <I_mean> (|,) (|quis dizer|queria dizer|são|é|somos) <prep> {meant}
    (quis dizer|queria dizer|muda para|na verdade) <prep> {meant}
    (por que não <prep> {given}|{given} não (tem problema|é ruim)|(não sei|tanto faz|não importa), <give>)
    (|o pedido|meu pedido) {given} (|ainda) (não chegou|nunca chegou|não foi entregue|não aparece)
    não (recebi|encontro|acho) (|o|o pedido|meu) {given}
  choice: |
    (||desculpa,|infelizmente) <decline>
    (||desculpa,|infelizmente) <decline>
    <decline> (,|, mas|, então|.) <give>
  topic: |
    (|meu|minha|o) {given} (não funciona|não carrega|está quebrado|não abre)
    (vocês têm|quanto custa|onde está|procuro) {given}
  date time: |
    não (antes|depois) (de|das) {refused}
  number: |
    (não mais que|no máximo|pelo menos|até|não mais de) {given}
  person: |
    (meu nome é|me chamo|sou|sou o|sou a|em nome de) {given}
  asked: |
    <prep> {given} ou <prep> {given}
    ({mentioned} é demais?|(vocês abrem|estão abertos|vocês fecham|te aviso) <prep> {mentioned})

non_answers: |
  (não sei|sei lá|tanto faz|ainda não sei|prefiro não dizer|como|o quê|por quê|um momento|depois|vou ver|qualquer um)
