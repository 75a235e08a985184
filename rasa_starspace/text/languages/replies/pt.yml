# Model-written phrases of replies to a yes-or-no question. docs/development.md has the notation.
# Portuguese says yes with the question's verb, as in "pode" and "quero". "É" and "e" are one word here.
yes: |
  (sim|s|ss|simm|aham|uhum|yes|afirmativo|sim senhor|sim senhora)
  (claro|isso|exato|exatamente|exacto|correto|correcto|certo|certeza|absoluta|absolutamente|certamente|lógico|óbvio|positivo)
  (perfeito|ótimo|óptimo|excelente|maravilha|show|top|joia|impecável|porreiro|combinado|fechado|fechou|bora|força|demorou)
  (confirmo|confirmado|confirmar|confirma|aceito|concordo|autorizo|de acordo)
  (claro que sim|com certeza|com toda a certeza|sem dúvida|isso mesmo|esse mesmo|essa mesma|claro que quero|claro que pode|isso aí|é isso|é isso mesmo|é isso aí|certeza absoluta|cem por cento|100 %)
  (por que não|por que não ?|porque não ?|sem problema|sem problemas|não tem problema|não há problema|boa ideia|tem razão)
  (está|tá|tudo|está tudo|tá tudo|assim está|parece|parece-me|me parece) (certo|correto|ótimo|perfeito|certinho|ok|bom|bem) (|assim|para mim|pra mim)
  (por mim|para mim|pra mim) (tudo bem|está bom|tá bom|está ótimo|ok|sim|pode ser)
  (seria ótimo|muito bem|muito bom|os dados estão corretos|é o que eu quero|era isso|era isso mesmo)
  (|eu) (tenho|tenho a) certeza (|absoluta|disso)
  (pode|podes|quero|tenho|desejo|gostaria|estou|é|pode ser|VERB) sim
  (pode|podes|podem) (fazer|seguir|prosseguir|continuar|confirmar|avançar|ir|fazer isso|VERB|VERB o ECHO|VERB a ECHO|VERB meu ECHO|VERB minha ECHO)
  (faz isso|faça isso|vai em frente|vá em frente|siga|prossiga|avance|avança|vamos lá|vamos nessa|manda ver|manda bala|vai lá)
  (VERB|pode|quero) (por favor|pfv|obrigado|obrigada|se faz favor)
  VERB (o|a|lo|la|ele|ela|isso|aí|já|agora|logo|mesmo assim|pra mim|para mim)
  (por favor|favor|é só) VERB
  (|por favor) VERB (o|a|meu|minha|o meu|a minha|esse|essa|este|esta) ECHO (|já|agora)
  (|eu) (quero|desejo|queria|preciso|gostaria de|quero mesmo) VERB (|o ECHO|a ECHO|meu ECHO|minha ECHO|o meu ECHO|a minha ECHO|lo|la)
  (👍|👌|✅|✔|☑|💯)
ok: |
  (ok|okay|beleza|blz|tá|bom|legal|fixe|pronto|pode ser|tranquilo) (|então|por favor)
  (pode|podes|quero|eu quero|tenho|desejo|gostaria|VERB)
  por favor
no: |
  (não|n|nn|naum|ñ|nop|nunca|jamais|negativo|nem pensar|de jeito nenhum|de forma alguma|de maneira nenhuma|nada disso|nem a pau)
  (melhor|agora|ainda|hoje|por enquanto|por agora|no momento|claro que|acho que|na verdade|prefiro que|assim|isso|afinal|com certeza|lógico que|é melhor) não
  (quero|pode|precisa|VERB) não
  (não é|não está|não tá|isso não está|não era) (isso|certo|correto|bom|necessário|preciso|o que eu quero|o que eu pedi)
  (|está|tá|isso está|é) (errado|incorreto|muito caro|muito tarde)
  (|eu) não (quero|precisa|pode|desejo|aceito|confirmo|concordo|autorizo|serve|me interessa|tenho interesse|vale a pena) (|não|isso)
  (|ainda|melhor) não (|o|a) (VERB|faça|faz|mexa|mexe|continue) (|nada|isso|ainda|não|o ECHO|a ECHO|meu ECHO|minha ECHO)
  (não quero|não precisa|prefiro não|não é para|não é pra|não pode) (VERB|fazer) (|nada|o ECHO|a ECHO|meu ECHO|minha ECHO)
  (deixa|deixe|pode deixar) (pra lá|para lá|assim|como está|como tá|quieto|estar)
  (|quero|prefiro|vou|pode) (manter|mantém|mantenha|ficar com) (|o ECHO|a ECHO|meu ECHO|minha ECHO|ele|ela|assim)
  (esquece|esqueça|deixa|pare|para|chega|stop|voltar|dispenso|passo|mudei de ideia|mudei de ideias|pensei melhor)
  (outra hora|outro dia|fica para a próxima|fica pra próxima|eu mesmo faço|nada|mais nada)
  (👎|❌|🚫|🙅|⛔|✋)
correction: |
  (quis dizer|eu quis dizer|queria dizer|quer dizer|eu disse|eu falei|eram|tem que ser|tem de ser|deveria ser|o certo é) ANY
  (melhor|prefiro|preferia|na verdade|aliás) ANY
  (|ANY) (em vez de|em vez do|ao invés de|no lugar de|e não) ANY
  (muda|mude|troca|troque|altera|altere|corrige|corrija|coloca) ANY
  (quero|queria|pode|posso|dá para|dá pra) (mudar|trocar|alterar|corrigir|remarcar) (|ANY) (|?)
  (outro|outra|o outro|a outra) (|ANY)
  (ops|corrigindo|correção|erro meu|digitei errado)
unsure: |
  (espera|espere|peraí|pera|calma|aguarde|um momento|um minuto|um segundo|um instante|só um momento|só um minuto|só um instante) (|aí|um pouco)
  (hum|hmm|hein|sei lá|não sei|sei não|quem sabe|depende|tanto faz|você que sabe|vamos ver|não entendi|não percebi|pode deixar|pois|pois é|pois sim|pois não) (|ANY)
  (talvez|provavelmente|possivelmente|se calhar|quase|mais ou menos|em princípio|a princípio|em teoria|em parte|pode ser que|capaz) (|ANY)
  (|eu) (acho|creio|acredito|suponho|penso|imagino) (|que sim|ANY)
  não (tenho|tenho a|tenho muita|tenho tanta) certeza (|ANY)
  (deixa eu|deixe-me|deixa-me|me deixa|tenho que|tenho de|te aviso|já volto|estou na dúvida|tô na dúvida|tenho dúvidas) (|ANY)
  (vou|preciso|quero|posso|VERB) (pensar|ver|verificar|conferir|consultar|perguntar|falar|esperar) (|ANY) (|?)
  (se|só se|caso|desde que|contanto que|a menos que|a não ser que|exceto|menos|enquanto|assim que|logo que|quando|depois de|depois que|antes de|até|sem) ANY
  (mas|porém|embora|só que|só|apenas|somente|primeiro|antes|ou) (|ANY) (|?)
  (|ANY) (depois|mais tarde|amanhã|primeiro|semana que vem|na próxima semana|mês que vem|daqui a pouco|ou não)
  (certeza|sério|mesmo|né|não|será|o quê|como|como assim|qual|por quê|porquê|oi|e|e aí|e depois|e agora|tem certeza) ?
  (qual|que) ECHO (|ANY) (|?)
  (o que acontece|o que vai acontecer|o que significa|o que quer dizer|e se|será que|devo|por que|vou perder|eu perco|perco) (|ANY) (|?)
  (tem|há|vai ter|existe|cobra|cobram|qual é a|qual a|qual o) (|alguma|algum|uma|um) (taxa|tarifa|multa|custo|custos|comissão|cobrança|risco) (|ANY) (|?)
  (vou pagar|vou ser cobrado|vou ser cobrada|vão cobrar|vão me cobrar|quanto vou pagar|quanto custa isso|quanto vai custar|custa alguma coisa) (|ANY) (|?)
  (é|seria|vai ser) (grátis|gratuito|de graça|reversível|definitivo|seguro|obrigatório) (|?)
  (posso|dá para|dá pra|tem como) (desfazer|reverter|recuperar|voltar atrás|desistir|VERB) (|ANY) (|?)
  (entendi|entendo|percebi|sei|bom saber|brincadeira|só que não|sqn|até parece|kkk|rs)
  (quanto|qual|como|tem|há|vou ter) (|ANY) (taxa|tarifa|multa|pagar|cobram|perco|perder|esperar|um minuto|amanhã) (|ANY) ?
  quanto (custa|fica|sai) (|isso|VERB|para VERB|pra VERB) ?
  tem (no|na|para|pra|outro|outra|que|de) (|ANY) ?
  (?|🤔|🤷|😕|🙄)
polite: |
  (obrigado|obrigada|muito obrigado|muito obrigada|valeu|obg|vlw|brigado|brigada|agradeço|grato|grata) (|mesmo|desde já|por tudo|pela ajuda|pela atenção|pela sua ajuda|pela informação)
  (por favor|pfv|pf|pfvr|por gentileza|se faz favor|faz favor|sff|muito gentil)
  (tchau|adeus|até logo|até mais|abraço|cumprimentos|bom dia|boa tarde|boa noite|olá|senhor|senhora|moço|moça|amigo)
  (ah|oh|opa|e|então|realmente|desculpa|desculpe|infelizmente)
  (agora|já|agora mesmo|imediatamente|o quanto antes|o mais rápido possível|assim que possível)
  (estou|é só isso|só isso|era só isso)
  (😊|🙂|😀|😃|😁|🙏|❤|🎉|☺)
question: |
  (quando|como|onde|qual|quais|quem|o que|a que|que horas|em quanto|em quantos) ANY ?
  (quanto|quantos|quantas|qual é|qual o|qual a|onde fica|onde está|que horas|em quanto tempo) ANY (|?)
  (quando|como) (chega|recebo|cai|vou|vai|é que|faço|eu recebo|eu faço) (|ANY) (|?)
  e (quando|como|quanto|onde|qual|o|a) ANY ?
  (vou receber|vou ter|eu recebo|recebo|vocês|eles|tem|há|aceitam|demora) ANY ?
  (pode|podes|poderia|você pode) (me dizer|me informar|me passar|dizer-me|indicar) ANY (|?)
  (me diz|me diga|diga-me|me informa|quero saber|queria saber|gostaria de saber|outra pergunta|outra coisa|já agora) (|ANY) (|?)
  (me manda|me envia|me envie|envie-me|pode me mandar|pode me enviar) (o|a|um|uma) (comprovante|comprovativo|confirmação|recibo|endereço|morada) (|?)
want: |
  (preciso dele|preciso dela|preciso disso|quero ele|quero esse|quero essa|é urgente|tenho pressa|estou com pressa|tenho interesse|vai ajudar muito|para mim|pra mim|para nós)
  (quero|queria|preciso de|gostaria de|VERB) (um KNOWN|uma KNOWN|o dinheiro|o valor|VALUE|VALUE KNOWN)
  (pode|podes|quero|queria|gostaria de) (reservar|marcar|agendar|comprar|enviar|mandar|pagar) (|um KNOWN|uma KNOWN|o KNOWN|a KNOWN|o dinheiro)
  (reserva|reserve|marca|marque|agenda|agende|envia|envie|manda|mande|pague|transfira) (|um KNOWN|uma KNOWN|o KNOWN|a KNOWN|o dinheiro|aí)
  (faz|faça|pode fazer|confirme|pode confirmar|realize) (a|o) (reserva|transferência|pix|compra|pagamento|pedido|marcação|ECHO)
  (para|pra|pro|para o|para a|ao|na|no|em|com|às) ECHO
  (|para|pra|às|dia|os|somos|são) VALUE (|ECHO|pessoas|horas|KNOWN|€)
unwant: |
  (|eu) não (preciso|quero|uso|utilizo|vou usar|vou precisar|tenho) mais (|dele|dela|disso|ele|ela|interesse|o ECHO|a ECHO|do ECHO|da ECHO)
  (|eu) já não (|o|a) (preciso|quero|uso|utilizo) (|dele|dela|disso|o ECHO|a ECHO|do ECHO|da ECHO)
  não preciso (|dele|dela|disso)
  (|pode|quero) (cancela|cancelar|cancele|anula|anular|anule|exclui|excluir|exclua|apaga|apagar|apague) (|isso|tudo|o ECHO|a ECHO)
  (pode fazer|faça|faz|confirmo|quero) o cancelamento
  (|eu) (comprei|pedi|fiz|reservei|encomendei|cliquei) (por engano|sem querer|errado|duas vezes|duplicado|o tamanho errado|o produto errado)
  (foi engano|foi um engano|foi um erro|foi sem querer|me enganei|enganei-me|desisti|desisti da compra|está demorando muito|tá demorando muito|demora demais|a entrega está atrasada|está muito caro)
  (|já) (achei|encontrei|comprei|consegui) (mais barato|mais barata|outro|outra|um melhor|em outro|em outra|noutro) (|ANY)
  (não posso ir|não vou poder|não vou poder ir|não vou conseguir ir|tive um imprevisto|surgiu um imprevisto|estou doente|vou me mudar|perdi o cartão|fui roubado|fui roubada)
  (quero|queria) (o reembolso|o estorno|meu dinheiro de volta|o meu dinheiro de volta)
  (porque|é que|já que) ANY
