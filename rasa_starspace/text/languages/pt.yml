negations: >
  não, nunca, jamais, nem, já não, nada, ninguém, nenhum*, em vez de
wishes: >
  quero, queremos, queria, desejo, prefiro, preciso, precisa, por favor não, melhor não, ^não *e,
  ^não *em, ainda não quero, não pedi, nunca pedi, não disse, nunca disse, não pretendo, não vou, em
  vez de
complaints: >
  consig*, consegu*, posso, pude, funciona*, deixa, abre, carrega, passa, aparece*, chega*, chegou,
  receb*, veio, caiu, sei, entendo, entendi, encontro, acho, vejo, lembro, reconheço, tenho, ainda,
  por que, como, onde, quando, está *ndo, se eu não, por que não
retractions: >
  ^não, melhor não, não faça isso, espera não, esquece, esqueça, deixa pra lá, brincadeira
reports: >
  é, são, está, estão, estava, foi, veio, chegou, tenho, tem
contrasts: >
  em vez de
preambles: >
  agradeceria se, agradeceria, ficaria grat* se, espero que possa*
reversals: >
  cancela, cancele, cancelar, cancelamento, anule, anular, desfazer, desfaça, reverter, revogar,
  pare, parar, exclua, excluir, remova, remover, desative, desativar
opposites:
  - re- / des-, de-
  - >
    iniciar, retom*, manter, mantenha, renovar, renove, ative, ativar, reativ*, assinar, inscrever,
    reservar, reserve, agendar, agende, marcar, abrir (uma), adicion*, ligue (a), ligar (a), acend*,
    desbloque* / pare, parar, pausar, suspender, cancel*, anul*, desativ*, desmarc*, exclu*, remov*,
    encerr*, deslig*, apag*, bloqueie, bloquear
  - bloqueie, bloquear, tranque, trancar / desbloque*, destranc*, destranq*
  - feche, fechar / abra, abrir
  - aument*, subir, suba / diminu*, reduz*, abaix*
  - deposit*, depósito / sacar, saque
  - aceit*, aprovar / recusar, rejeitar
  - perdi, perdido, roubado, roubaram / achei, encontrei
stops: >
  cancel*, anul*, exclu*, apag*, remov*, encerr*, fech*, desativ*, bloque*, parar, pare, parem
yes: sim, claro
no: não
openings: >
  olá, oi, bom dia, boa tarde, boa noite, prezad*, caro, desculp*, perdão, com licença,
  uma pergunta, uma dúvida, tudo bem
closings: >
  obrigad*, muito obrigad*, valeu, agradeç*, agradecid*, grato, grata, tchau, adeus, até logo,
  até mais, atenciosamente, abraço*, cumprimentos, tenha um*
pleasantries: >
  obrigad* por, obrigad* pel*, desculp* por, desculp* pel*, desculp* o, espero que, agradeç*, desejo
  um*, como vai, fico no aguardo, seu tempo
fillers: >
  eu, me, meu, minha, nós, você, vocês, te, lhe, seu, sua, o, a, os, um, uma, isso, isto, tudo, todos,
  é, está, estou, esteja, estejam, tenho, pode, poderia, seria, de, em, com, por, pela, pelo, para, e,
  que, muito, mesmo, favor, gentileza, bem, bom, boa, ótimo, ótima, excelente, perfeito, ok, dia,
  tarde, hoje, desde, já, novamente, espero, ajuda, ajudar, atenção, tempo, resposta, incômodo,
  incomodar, pergunta, dúvida, rápida, senhor, senhora, senhores, equipe, pessoal, amigo
conjunctions: mas, porém, porque, e (quero), e (queria), e (preciso), e (eu), por isso
numbers: >
  zero, dois, duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze,
  quinze, dezesseis, dezessete, dezoito, dezenove, vinte, trinta, quarenta, cinquenta
hesitations: hum, hmm, ah, oh, hein, né, kkk, rs, ok, tá, claro, beleza, espera, stop
days: >
  hoje, amanhã, ontem, segunda, terça, quarta, quinta, sexta, sábado, domingo
months: >
  janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro,
  dezembro
questions: ^como, quanto*, quanta*, quando, onde, o que, por que, quem, qual, quais, ^posso, ^tem
references: >
  isso, isto, disso, nisso, ele, ela, eles, elas, dele, dela, deles, delas, esse, essa, outro, outra
links: ^e, ^mas, ^então, ^também, quanto a, que tal, quis dizer
additions: e, também, além disso, aliás
first: primeiro, primeira, um
second: segundo, segunda, dois
third: terceiro, terceira, três
last: último, última
choosing: o, a, número, opção, por favor, obrigado, obrigada, sim, quero, escolho
