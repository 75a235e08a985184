negations: >
  no, nunca, jamás, tampoco, ya no, para nada, nada, nadie, ningún, ninguna, en vez de, en lugar de
wishes: >
  quiero, queremos, quisiera, deseo, prefiero, necesito, por favor no, mejor no, hace falta, ^no
  *es, ^no *as, ^no *e, ^no *en, todavía no quiero, aún no quiero, no pedí, nunca pedí, no dije,
  nunca dije, no he pedido, no pienso, no voy a, en vez de, en lugar de
complaints: >
  pued*, pude, podemos, funciona*, sirve, deja, va, anda, carga, abre, aparece*, sale, llega*,
  llegó, recib*, ha, han, he, sé, entiendo, encuentro, veo, recuerdo, reconozco, tengo, consigo,
  logro, hay, todavía, aún, por qué, cómo, dónde, cuándo, si, si no, por qué no
retractions: >
  ^no, mejor no, no lo hagas, no lo haga, espera no, olvídalo, olvídelo, déjalo, déjelo, era broma
reports: >
  es, son, está, están, estaba, fue, llegó, vino, he, ha, han, tengo, tiene
contrasts: >
  en vez de, en lugar de
preambles: >
  agradecería que, agradecería si, agradecería, espero que pueda*
reversals: >
  cancela, cancele, cancelar, cancelación, anula, anule, anular, deshacer, deshaz, deshaga,
  revertir, revocar, detener, elimina, eliminar, borra, borrar, quita, quitar, desactiva, desactivar
opposites:
  - re- / des-, de-
  - >
    iniciar, reanud*, mantener, mantén, mantenga, renovar, renueva, activa, active, activar,
    reactiv*, suscrib*, de alta, reservar, reserve, abrir (una), añad*, agreg*, encender, enciend*,
    desbloque* / detener, pausar, suspender, cancel*, anul*, desactiv*, desuscrib*, de baja,
    elimin*, borra, borrar, quita, quitar, cerrar (mi), apaga, apague, apagar, bloquea, bloquee,
    bloquear
  - bloquea, bloquee, bloquear, congelar / desbloque*, descongel*
  - cierra, cierre, cerrar / abre, abra, abrir
  - >
    aument*, sube, suba, subir, ampliar / disminu*, reduc*, reduzca, bajar, baje, baja (el), baja
    (la)
  - deposit*, ingresar / retirar, sacar
  - acept*, aprobar / rechazar, rechaza
  - perdí, perdido, perdida, robaron / encontré
stops: >
  cancel*, anul*, baja, elimin*, borr*, quit*, cerr*, cierr*, desactiv*, bloque*, deten*, dejar de,
  dejen de
yes: sí, claro
no: "no"
openings: >
  hola, buenas, buenos días, buen día, buenas tardes, buenas noches, estimad*, saludo*, disculp*,
  perdón, perdon*, lo siento, una pregunta, una consulta
closings: >
  gracias, muchas gracias, mil gracias, muchísimas gracias, agrade*, se lo agradezco,
  te lo agradezco, adiós, chao, chau, hasta luego, hasta pronto, saludos, un saludo, atentamente,
  que tenga*, quedo atent*
pleasantries: >
  gracias por, disculp* por, disculp* la*, perdón por, perdon* la*, siento molestar*, espero que,
  agrade*, le deseo, te deseo, cómo está*, qué tal, su tiempo, tu tiempo
fillers: >
  yo, me, mi, nos, te, tu, le, les, su, sus, usted, ustedes, se, lo, la, las, el, los, un, una, eso,
  esto, todo, todos, es, está, estoy, esté, estés, estén, encuentre, encuentres, tengo, puede,
  puedes, podría, podrías, sería, a, de, en, con, por, para, y, que, muy, mucho, tan, pues, favor,
  bien, bueno, buen, buena, vale, ok, genial, perfecto, excelente, feliz, lindo, amable, cordial,
  cordiales, día, tarde, hoy, antemano, adelantado, nuevo, espero, ayuda, ayudar, ayudarme,
  atención, tiempo, respuesta, molestia, molestias, molestar*, pregunta, duda, consulta, rápida,
  señor, señora, señores, equipo, amigo
conjunctions: pero, sino, porque, y (quiero), y (quisiera), y (necesito), así que
numbers: >
  cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce,
  quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, treinta, cuarenta, cincuenta
hesitations: eh, em, mmm, ah, oh, jaja, ok, vale, claro, bueno, pues, espera, stop, porfa
days: >
  hoy, mañana, ayer, lunes, martes, miércoles, jueves, viernes, sábado, domingo
months: >
  enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,
  diciembre
questions: >
  cómo, cuánt*, cuándo, dónde, ^qué, por qué, quién, cuál*, ^puedo, ^se puede, ^hay, ^tiene*
references: >
  eso, esto, ese, esa, esos, esas, ello, ellos, ellas, otro, otra, otros, otras, -arlo, -arla,
  -arlos, -arlas, -erlo, -erla, -irlo, -irla
links: ^y, ^¿y, ^pero, ^entonces, ^también, qué hay de, qué tal con, me refería
additions: y, además, también, por cierto
first: primero, primera, primer, uno
second: segundo, segunda, dos
third: tercero, tercera, tercer, tres
last: último, última
choosing: el, la, lo, número, opción, por favor, porfa, gracias, sí, quiero, elijo, es
